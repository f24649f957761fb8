import { show } from "../../../core/index.js";
import { looseName, wordMeant } from "./looseName.js";
import { readNumeral, thousandsMarkOf, unmistakable, type Mark, type Numeral } from "./numbers.js";
import type { SheetProblem } from "./place.js";
import type { Cell } from "./readGrid.js";

/** A line is text without line breaks. A list of words is a choice, in any letter case. */
export type CellKind = "text" | "line" | "number" | "money" | "percent" | "yesNo" | readonly string[];
export type CellValue = string | number | boolean;

/** The setting by which sheets can say what 1.000 means. */
export const THOUSANDS_SETTING = "thousandsSeparator";
const MARKS: Readonly<Record<Mark, string>> = { ".": "point", ",": "comma" };

const HIGHEST_PERCENT = 1_000;
const YES = ["true", "yes", "y", "1", "waar", "ja", "wahr", "vrai", "oui"];
const NO = ["false", "no", "n", "0", "onwaar", "nee", "falsch", "nein", "faux", "non"];

/** Empty or, where no text is expected, the dash that people and accounting formats write for nothing. */
export const isBlank = ({ text }: Pick<Cell, "text">, kind: CellKind): boolean =>
  text === "" ||
  (kind !== "text" && kind !== "line" && !kind.includes(text) && /^\p{Sc}?\s*[-–—−]+$/u.test(text));

/** A number that a workbook stores as one has no second meaning. */
function numeralOf({ text, number }: Cell): Numeral | undefined {
  if (!number) return readNumeral(text);
  return { meaning: { kind: "number", value: number.value }, sign: number.isPercent ? "percent" : undefined };
}

/** Turns the cells of one set of sheets into values, and keeps what was wrong with them. */
export class CellReader {
  readonly problems: SheetProblem[] = [];
  /** What the user should know was taken for granted. */
  readonly notes: SheetProblem[] = [];
  private readonly declaredMark: Mark | undefined;
  private readonly shownMark: Mark | undefined;

  /** Without a thousands setting, the cells that hold numbers may together show how thousands are written. */
  constructor(numberCells: readonly Cell[], thousandsSetting?: Cell) {
    this.declaredMark = thousandsSetting?.text ? this.markNamed(thousandsSetting) : undefined;
    this.shownMark = thousandsMarkOf(numberCells.filter((cell) => !cell.number).map((cell) => cell.text));
  }

  /** Undefined for an empty cell, and for one that is now among the problems. */
  read(cell: Cell, kind: CellKind): CellValue | undefined {
    const { text, fault } = cell;
    if (fault) return this.refuse(cell, fault);
    if (isBlank(cell, kind)) return undefined;
    if (kind === "text") return text;
    if (kind === "line") return text.replace(/\s*[\r\n]\s*/g, " ");
    if (kind === "yesNo") return this.yesOrNo(cell);
    // A word that is no choice is left for the caller's own check, which knows what it should have been.
    if (typeof kind !== "string") return wordMeant(text, kind) ?? text;
    return this.number(cell, kind);
  }

  private markNamed(cell: Cell): Mark | undefined {
    const isNamed = (mark: Mark): boolean => cell.text === mark || looseName(cell.text) === MARKS[mark];
    return ([".", ","] as const).find(isNamed) ?? this.refuse(cell, 'is not "point" or "comma"');
  }

  private yesOrNo(cell: Cell): boolean | undefined {
    const word = cell.text.toLowerCase();
    if (YES.includes(word)) return true;
    return NO.includes(word) ? false : this.refuse(cell, "is not yes or no");
  }

  private number(cell: Cell, kind: "number" | "money" | "percent"): number | undefined {
    const numeral = numeralOf(cell);
    if (!numeral) return this.refuse(cell, "is not a number");
    const { meaning, sign } = numeral;
    if (sign === "percent" && kind !== "percent") return this.refuse(cell, "must not be a percentage");
    if (sign === "currency" && kind !== "money") return this.refuse(cell, "must not be an amount of money");
    if (kind !== "percent" && cell.number?.shown !== undefined) return cell.number.shown;
    if (meaning.kind === "number") {
      const { value } = meaning;
      if (kind !== "percent" || sign || value <= 0 || value >= 1) return value;
      return this.refuse(cell, `is ambiguous: write ${Number((value * 100).toPrecision(12))}% or ${value}%`);
    }

    const { mark, grouped, decimal } = meaning;
    if (kind === "percent" && grouped > HIGHEST_PERCENT) return decimal;
    if (mark === this.declaredMark) return grouped;
    if (mark === this.shownMark && this.declaredMark === undefined) return this.assume(cell, mark, grouped);
    // Decimal points elsewhere do not make 1.000 a 1: someone may have typed it into a sheet that a program wrote.
    const cures = `write ${grouped} or ${unmistakable(decimal)}, or set ${THOUSANDS_SETTING} to "${MARKS[mark]}"`;
    return this.refuse(cell, `is ambiguous: ${cures}`);
  }

  /** One note speaks for all the numbers of its kind. */
  private assume({ place, text }: Cell, mark: Mark, value: number): number {
    const reason = `the other numbers show that a ${MARKS[mark]} marks thousands in these sheets`;
    if (this.notes.length === 0)
      this.notes.push({ place, message: `${show(text)} is read as ${value}, since ${reason}` });
    return value;
  }

  private refuse({ place, text }: Cell, cause: string): undefined {
    this.problems.push({ place, message: `${show(text)} ${cause}` });
    return undefined;
  }
}
