import { NumberParser } from "@internationalized/number";

/**
 * Reads a number as a language writes it, or gives NaN. A separator in a place where that language would put none
 * is refused and never guessed at: "120.000" is no whole number in English, and "1.5" is not fifteen in Dutch.
 */
export function readNumber(typed: string, locale: string, decimals: number): number {
  const text = typed.replace(/\s/g, "").replace("−", "-");
  const value = new NumberParser(locale, { maximumFractionDigits: decimals }).parse(text);
  const spellings = [true, false].flatMap((useGrouping) =>
    Array.from({ length: decimals + 1 }, (_, shown) =>
      value.toLocaleString(locale, {
        useGrouping,
        minimumFractionDigits: shown,
        maximumFractionDigits: decimals,
      }),
    ),
  );
  const bare = (spelling: string): string => spelling.replace(/\s|^[+0]+/g, "").replace("−", "-");
  return Number.isFinite(value) && spellings.map(bare).includes(bare(text)) ? value : NaN;
}
