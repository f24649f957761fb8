import { show, suggestion, sumOf } from "../../../core/index.js";
import { isNotes, type ColumnSpec, type Header } from "./header.js";
import { readNumeral } from "./numbers.js";
import type { Place, SheetProblem } from "./place.js";

type Cells = readonly string[];

/** Sorting a whole sheet moves its header down. The rows above must then not pass for titles. */
export function rowsAbove(sheet: Place, rows: readonly Cells[], header: Header): SheetProblem[] {
  const enough = Math.max(3, header.cells.filter(Boolean).length / 2);
  return rows.slice(0, header.line).flatMap((row, index) => {
    const cells = row.filter(Boolean);
    if (cells.length < enough || !cells.some((text) => /^\d+$/.test(text))) return [];
    const message = `${show(cells.join(","))} looks like data, but lies above the header in row ${header.line + 1}`;
    return [{ place: { ...sheet, row: index + 1 }, message }];
  });
}

function valueOf(text = ""): number {
  const meaning = readNumeral(text)?.meaning;
  return (meaning?.kind === "ambiguous" ? meaning.grouped : meaning?.value) ?? 0;
}

/** A row of totals could pass for one more item. It has the label, and adds up a column of the rows before it. */
export function isTotals(record: Cells, before: readonly Cells[]): boolean {
  if (!/^((grand|sub) ?)?(totals?|totaal|summe|sum|som):?$/i.test(record.find(Boolean) ?? "")) return false;
  return record.some(
    (text, column) => valueOf(text) !== 0 && valueOf(text) === sumOf(before, (row) => valueOf(row[column])),
  );
}

export function strayValue(row: Cells, header: Header): string | undefined {
  const stray = row.find((text, index) => text !== "" && !header.cells[index]);
  return stray && `${show(stray)} is in a column without a name`;
}

const FOOTNOTE = /^(\*|(sources?|notes?|bron(nen)?|opmerking(en)?|n\.?b\.?)\s*:)/i;

/** One phrase by itself, where an item would have a row of values. */
function isFootnote(row: Cells): boolean {
  const [first = "", ...others] = row.filter(Boolean);
  return FOOTNOTE.test(first) || (others.length === 0 && /\p{L}.*[\s:]/su.test(first));
}

/** None of these scales a number, as "k€" would. */
const UNIT = /^[([]?(-|%|\p{Sc}|eur|usd|gbp|euros?|percent|procent|points|punten)[)\]]?$/iu;

const isUnits = (row: Cells): boolean =>
  !row[0]?.match(/\p{L}/u) && row.every((text) => !text || UNIT.test(text));

/**
 * Blanks a row of units under the header, and what people write beside a table and under it. A number right
 * beside the table stays, and is a problem, since it is more likely a value whose column has lost its name.
 */
export function withoutRemarks(
  sheet: Place,
  rows: readonly Cells[],
  found: Header,
  specs: readonly ColumnSpec[],
): { header: Header; texts: Cells[]; notes: SheetProblem[] } {
  const end = Math.max(...found.columns.map(({ index }) => index));
  const gap = found.cells.findIndex((title, index) => index > end && title === "");
  const isApart = (index: number): boolean => index > (gap < 0 ? found.cells.length : gap);
  const body = rows.slice(found.line + 1);
  const isRemark = (title: string, index: number): boolean =>
    index > end &&
    !isNotes(title) &&
    !suggestion(
      title,
      specs.map(({ name }) => name),
    ) &&
    (isApart(index) || body.every((row) => !row[index]));
  const cells = found.cells.map((title, index) => (isRemark(title, index) ? "" : title));
  const notes: SheetProblem[] = [];
  function passOver(text: string, line: number, index: number): "" {
    const place = { ...sheet, row: line + 1, column: index + 1 };
    if (text) notes.push({ place, message: `${show(text)} is taken for a remark, and is not read` });
    return "";
  }
  const texts = rows.map((row, line) =>
    row.map((text, index) => {
      const isBeside = line >= found.line && !cells[index] && (isApart(index) || !readNumeral(text));
      return isBeside ? passOver(text, line, index) : text;
    }),
  );
  const under = texts[found.line + 1];
  if (under && isUnits(under))
    texts[found.line + 1] = under.map((text, index) => passOver(text, found.line + 1, index));
  for (let line = texts.length - 1; line > found.line; line--) {
    const row = texts[line] ?? [];
    if (row.some(Boolean) && !isFootnote(row)) break;
    texts[line] = row.map((text, index) => passOver(text, line, index));
  }
  return { header: { ...found, cells }, texts, notes };
}
