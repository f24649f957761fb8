/** The two signs that mark decimals in some countries and thousands in others. */
export type Mark = "." | ",";

/** What a cell's text can mean as a number. */
export type Meaning =
  | { readonly kind: "number"; readonly value: number; readonly decimalMark?: Mark }
  /** Such as 1.000. */
  | { readonly kind: "ambiguous"; readonly mark: Mark; readonly grouped: number; readonly decimal: number };

export interface Numeral {
  readonly meaning: Meaning;
  readonly sign: "currency" | "percent" | undefined;
}

const LONGEST_NUMBER = 60;
const CURRENCY = /^(?:\p{Sc}|EUR|USD|GBP|CHF) ?| ?(?:\p{Sc}|EUR|USD|GBP|CHF)$/iu;
const otherMark = (mark: Mark): Mark => (mark === "." ? "," : ".");

/** The value of unsigned digits if `decimalMark` marks the decimals, and the thousands are grouped in threes. */
function valueWith(digits: string, decimalMark: Mark): number | undefined {
  const groups = [otherMark(decimalMark), " ", "'", "’"].map((sign) => `(?:[${sign}]\\d{3})+`).join("|");
  const form = new RegExp(`^(\\d*|[1-9]\\d{0,2}(?:${groups}))(?:[${decimalMark}](\\d+))?(e[-+]?\\d+)?$`, "i");
  const [, whole = "", decimals = "", exponent = ""] = form.exec(digits) ?? [];
  if (whole === "" && decimals === "") return undefined;
  const value = Number(`${whole.replace(/\D/g, "")}.${decimals}${exponent}`);
  return Number.isFinite(value) ? value : undefined;
}

function meaningOf(digits: string, negative: boolean): Meaning | undefined {
  const signed = (value: number): number => (negative && value !== 0 ? -value : value);
  const [point, comma] = [valueWith(digits, "."), valueWith(digits, ",")];
  if (point === undefined)
    return comma === undefined ? undefined : { kind: "number", value: signed(comma), decimalMark: "," };
  if (comma === undefined) return { kind: "number", value: signed(point), decimalMark: "." };
  if (point === comma) return { kind: "number", value: signed(point) };
  return {
    kind: "ambiguous",
    mark: digits.includes(".") ? "." : ",",
    grouped: signed(Math.max(point, comma)),
    decimal: signed(Math.min(point, comma)),
  };
}

/** Reads "€ 1.250,50", "€ 300,-", "2.5%", "(300)" and "1E+05". Undefined when the text is no number. */
export function readNumeral(text: string): Numeral | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  // NFKC would turn 10² into 102, so only full-width forms and odd spaces go through it.
  let rest = text.replace(/[\uFF01-\uFF5E\s]/g, (sign) => sign.normalize("NFKC")).replace(/[−–]/g, "-");
  // Pasting from a web page leaves invisible characters behind.
  rest = rest.replace(/\p{Cf}/gu, "");
  // "300.000,-" has no cents.
  rest = rest.replace(/(?<=\d[.,])[-—=]{1,2}(?!\d)/, "00");
  const take = (pattern: RegExp, kept = ""): boolean => {
    const found = pattern.test(rest);
    rest = rest.replace(pattern, kept).trim();
    return found;
  };
  const takeMinus = (): boolean => take(/^\((.*)\)$/, "$1") || take(/^-/) || take(/(?<=\d)-$/);

  // The minus can stand outside the currency sign or inside it.
  const minusOutside = takeMinus();
  const sign = take(CURRENCY) ? "currency" : take(/%$/) ? "percent" : undefined;
  const negative = minusOutside || takeMinus();
  if (!negative) take(/^\+/);
  const meaning = meaningOf(rest, negative);
  return meaning && { meaning, sign };
}

/** The sign that these numbers show to mark thousands. Undefined when none shows it, or they disagree. */
export function thousandsMarkOf(texts: readonly string[]): Mark | undefined {
  const decimalMarks = new Set(
    texts.flatMap((text) => {
      const meaning = readNumeral(text)?.meaning;
      return meaning?.kind === "number" && meaning.decimalMark ? [meaning.decimalMark] : [];
    }),
  );
  const [only] = decimalMarks;
  return only && decimalMarks.size === 1 ? otherMark(only) : undefined;
}

/** 2.125 would be read as ambiguous, and 2.1250 is not. */
export function unmistakable(value: number): number | string {
  return readNumeral(String(value))?.meaning.kind === "ambiguous" ? `${value}0` : value;
}
