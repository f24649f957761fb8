import { show } from "../../../functions/src/core/problems.js";
import { unguarded } from "../csvText.js";
import { wordMeant } from "./looseName.js";
import { readNumeral, thousandsMarkOf, type Mark } from "./numbers.js";
import type { SheetProblem } from "./place.js";
import type { Cell } from "./readSheet.js";

/** A list of words is a choice, in any letter case. */
export type CellKind = "text" | "number" | "money" | "percent" | "yesNo" | readonly string[];
export type CellValue = string | number | boolean;

const YES = ["true", "yes", "y", "1", "waar", "ja", "wahr", "vrai", "oui"];
const NO = ["false", "no", "n", "0", "onwaar", "nee", "falsch", "nein", "faux", "non"];

/** Turns the cells of one set of sheets into values, and keeps what was wrong with them. */
export class CellReader {
  readonly problems: SheetProblem[] = [];
  /** What the user should know was taken for granted. */
  readonly notes: SheetProblem[] = [];
  private readonly thousandsMark: Mark | undefined;

  /** All the cells that hold numbers, which together may show how the sheets write thousands. */
  constructor(numberCells: readonly Cell[]) {
    this.thousandsMark = thousandsMarkOf(numberCells.map((cell) => cell.text));
  }

  /** Undefined for an empty cell, and for one that is now among the problems. */
  read(cell: Cell, kind: CellKind): CellValue | undefined {
    if (cell.text === "") return undefined;
    const text = unguarded(cell.text);
    if (kind === "text") return text;
    if (kind === "yesNo") return this.yesOrNo(cell);
    // A word that is no choice is left for the caller's own check, which knows what it should have been.
    if (typeof kind !== "string") return wordMeant(text, kind) ?? text;
    return this.number({ ...cell, text }, kind);
  }

  private yesOrNo(cell: Cell): boolean | undefined {
    const word = cell.text.toLowerCase();
    if (YES.includes(word)) return true;
    return NO.includes(word) ? false : this.refuse(cell, "is not yes or no");
  }

  private number(cell: Cell, kind: "number" | "money" | "percent"): number | undefined {
    const numeral = readNumeral(cell.text);
    if (!numeral) return this.refuse(cell, "is not a number");
    const { reading, sign } = numeral;
    if (sign === "percent" && kind !== "percent") return this.refuse(cell, "must not be a percentage");
    if (sign === "currency" && kind !== "money") return this.refuse(cell, "must not be an amount of money");
    if (reading.kind === "number") return reading.value;

    // No percentage runs into the thousands. Elsewhere 1.000 is never 1, whatever the other cells look like:
    // someone may have typed it into a sheet that a program wrote.
    if (kind === "percent") return reading.decimal;
    const { mark, grouped, decimal } = reading;
    if (mark !== this.thousandsMark)
      return this.refuse(cell, `is ambiguous: write ${grouped} or ${decimal}, with no thousands separator`);
    if (this.notes.length === 0) {
      const reason = `the other numbers show that "${mark}" marks thousands in these sheets`;
      this.notes.push({
        place: cell.place,
        message: `${show(cell.text)} is read as ${grouped}, since ${reason}`,
      });
    }
    return grouped;
  }

  private refuse({ place, text }: Cell, cause: string): undefined {
    this.problems.push({ place, message: `${show(text)} ${cause}` });
    return undefined;
  }
}
