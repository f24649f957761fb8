import { formatAmount, show } from "../../../functions/src/core/index.js";
import { UserError } from "../../userError.js";
import { readText } from "../text.js";
import { findHeader, headerProblems, type ColumnSpec, type Header } from "./header.js";
import type { Place, SheetProblem } from "./place.js";
import { splitRecords } from "./records.js";
import { isTotals, rowsAbove } from "./strayRows.js";

export interface SheetSpec {
  readonly columns: readonly ColumnSpec[];
  /** Rows that hold something. A longer sheet is refused whole, and so quickly. */
  readonly mostRows: number;
}

export interface Cell {
  readonly place: Place;
  readonly text: string;
}

export interface Row {
  readonly place: Place;
  /** By column name: one cell, or those of a numbered column in order. */
  readonly cells: ReadonlyMap<string, readonly Cell[]>;
}

export interface SheetRead {
  readonly rows: readonly Row[];
  readonly problems: readonly SheetProblem[];
}

/** Empty ones included, but for those at the end: Excel can save a million of them. */
export const MOST_LINES = 20_000;

const isFilled = (text: string): boolean => text !== "";
const unreadable = (file: string, message: string): SheetRead => ({
  rows: [],
  problems: [{ place: { file }, message }],
});

/** The lines up to the last one that holds something, and whether that one has its line end. */
function linesOf(text: string): { lines: string[]; ended: boolean } {
  // Text copied from a chat or a README ends in a code fence. The one that opens it passes for a title.
  const all = (text.startsWith("```") ? text.replace(/```\s*$/, "") : text).split(/\r\n|\r|\n/);
  const count = all.findLastIndex((line) => /[^\s,;|]/.test(line)) + 1;
  return { lines: all.slice(0, count), ended: count < all.length };
}

function rowOf(place: Place, record: readonly string[], header: Header): Row {
  const cells = new Map<string, Cell[]>();
  for (const { spec, index, title } of header.columns) {
    const cell = { place: { ...place, column: index + 1, field: title }, text: record[index] ?? "" };
    cells.set(spec.name, [...(cells.get(spec.name) ?? []), cell]);
  }
  return { place, cells };
}

/** Why a record's cells cannot be trusted to lie under the right names, if that is so. */
function misfit(record: readonly string[], header: Header, isLastAndOpen: boolean): string | undefined {
  const { cells: titles, columns, delimiter } = header;
  const counts = `the row ${show(record.join(delimiter))} has ${record.length} cells and the header ${titles.length}`;
  if (record.length > titles.length) return `${counts}; put a value that holds ${show(delimiter)} in quotes`;
  if (isLastAndOpen && titles.slice(record.length).some(isFilled))
    return `${counts}; the file may have been cut off`;
  if (columns.some(({ spec, index }) => index >= record.length && !spec.numbered)) return counts;
  const stray = record.find((text, index) => isFilled(text) && titles[index] === "");
  return stray && `${show(stray)} is in a column without a name`;
}

/** Reads CSV text as a spreadsheet, or a person, saved it. Empty rows and titles are passed over. */
export function parseSheet(file: string, text: string, { columns, mostRows }: SheetSpec): SheetRead {
  const { lines, ended } = linesOf(text);
  const tooLong = (count: number, what: string, limit: number): SheetRead =>
    unreadable(file, `the sheet has ${formatAmount(count)} ${what}; the limit is ${formatAmount(limit)}`);
  if (lines.length === 0) return unreadable(file, "the file is empty");
  if (lines.length > MOST_LINES) return tooLong(lines.length, "lines", MOST_LINES);
  const header = findHeader(lines, columns);
  if (!header)
    return unreadable(file, `no row names the columns ${columns.map(({ name }) => name).join(", ")}`);

  const { records, broken } = splitRecords(lines.slice(header.line + 1).join("\n"), header.delimiter);
  const filled = [...records.entries()].filter(([, record]) => record.some(isFilled));
  if (filled.length > mostRows) return tooLong(filled.length, "rows", mostRows);

  const problems = [...rowsAbove(file, lines, header), ...headerProblems(file, header, columns)];
  const placeOf = (index: number): Place => ({ file, row: header.line + index + 2 });
  const rows: Row[] = [];
  for (const [index, record] of filled) {
    const isLast = index === filled.at(-1)?.[0] && broken === undefined;
    const message =
      isLast && isTotals(record, records.slice(0, index))
        ? `${show(record.find(isFilled))} begins a row of totals; remove it`
        : misfit(record, header, isLast && !ended);
    if (message) problems.push({ place: placeOf(index), message });
    else rows.push(rowOf(placeOf(index), record, header));
  }
  if (broken) problems.push({ place: placeOf(records.length), message: broken });
  return { rows, problems };
}

export function readSheet(file: string, spec: SheetSpec): SheetRead {
  try {
    return parseSheet(file, readText(file), spec);
  } catch (error) {
    // One unreadable sheet must not hide the problems of the others.
    if (error instanceof UserError) return unreadable(file, error.message.replace(`${file}: `, ""));
    throw error;
  }
}
