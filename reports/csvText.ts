// Despite its name, this build runs in Node too.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { Cell } from "../functions/src/core/index.js";

/** What a spreadsheet would run as a formula, also behind spaces or behind apostrophes that are part of the text. */
const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r])/;

/** The reverse of what `csvText` does to text that looks like a formula. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

function spell(cell: Cell): string {
  if (typeof cell === "string") return FORMULA.test(cell) ? `'${cell}` : cell;
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  return cell instanceof Date ? cell.toISOString() : String(cell ?? "");
}

/** CSV that R and spreadsheets both read. Text stays text, and numbers, negative ones too, stay numbers. */
export function csvText(rows: readonly (readonly Cell[])[]): string {
  // A spreadsheet set to split on semicolons or tabs would otherwise start a new cell inside the text.
  return stringify(
    rows.map((row) => row.map(spell)),
    { quoted_match: /[;\t\r]/ },
  );
}
