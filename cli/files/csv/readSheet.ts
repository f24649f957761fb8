import { show } from "../../../functions/src/core/problems.js";
import { UserError } from "../../userError.js";
import { readText } from "../text.js";
import { findHeader, headerProblems, headingOf, isNotes, type ColumnSpec, type Header } from "./header.js";
import type { Place, SheetProblem } from "./place.js";
import { splitRecords } from "./records.js";
import { isTotals, rowsAbove } from "./strayRows.js";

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

/** Far above any sheet that is edited by hand. It keeps a wrong file from taking minutes. */
export const MOST_LINES = 20_000;

const isFilled = (text: string): boolean => text !== "";
/** Text copied from a chat or a README ends in a code fence. The one that opens it passes for a title. */
const withoutFence = (text: string): string => (text.startsWith("```") ? text.replace(/```\s*$/, "") : text);
const unreadable = (file: string, message: string): SheetRead => ({
  rows: [],
  problems: [{ place: { file }, message }],
});

function rowOf(place: Place, record: readonly string[], header: Header, specs: readonly ColumnSpec[]): Row {
  const named = header.cells
    .flatMap((title, index) => {
      const heading = headingOf(title, specs);
      const cell = { place: { ...place, column: index + 1, field: title }, text: record[index] ?? "" };
      return heading ? [{ ...heading, cell }] : [];
    })
    .sort((a, b) => a.position - b.position);
  const cellsOf = (spec: ColumnSpec): Cell[] =>
    named.filter((one) => one.spec === spec).map(({ cell }) => cell);
  return { place, cells: new Map(specs.map((spec) => [spec.name, cellsOf(spec)])) };
}

/** Why a record's cells cannot be trusted to lie under the right names. */
function misfit(record: readonly string[], header: Header, specs: readonly ColumnSpec[], ended: boolean) {
  const counts = `the row ${show(record.join(header.delimiter))} has ${record.length} cells and the header ${header.cells.length}`;
  if (record.length > header.cells.length)
    return `${counts}; put a value that holds ${show(header.delimiter)} in quotes`;
  const lacking = header.cells.slice(record.length).filter(isFilled);
  if (!ended && lacking.length > 0) return `${counts}; the file may have been cut off`;
  if (lacking.some((title) => !isNotes(title) && !headingOf(title, specs)?.spec.numbered)) return counts;
  const stray = record.find((text, index) => isFilled(text) && header.cells[index] === "");
  return stray && `${show(stray)} is in a column without a name`;
}

/** Reads CSV text as a spreadsheet, or a person, saved it. Empty rows and titles are passed over. */
export function parseSheet(file: string, text: string, specs: readonly ColumnSpec[]): SheetRead {
  if (text.trim() === "") return unreadable(file, "the file is empty");
  const lines = withoutFence(text).split(/\r\n|\r|\n/);
  if (lines.length > MOST_LINES)
    return unreadable(file, `the file has ${lines.length} lines, and a sheet may have ${MOST_LINES}`);
  const header = findHeader(lines, specs);
  if (!header)
    return unreadable(file, `no row names the columns ${specs.map(({ name }) => name).join(", ")}`);

  const problems = [...rowsAbove(file, lines, header), ...headerProblems(file, header, specs)];
  const { records, broken } = splitRecords(lines.slice(header.line + 1).join("\n"), header.delimiter);
  const placeOf = (index: number): Place => ({ file, row: header.line + index + 2 });
  const last = records.findLastIndex((record) => record.some(isFilled));
  const rows: Row[] = [];
  for (const [index, record] of records.entries()) {
    if (!record.some(isFilled)) continue;
    const ended = index < records.length - 1 || broken !== undefined || lines.at(-1) === "";
    const message =
      index === last && isTotals(record, records.slice(0, last))
        ? `${show(record.find(isFilled))} begins a row of totals; remove it`
        : misfit(record, header, specs, ended);
    if (message) problems.push({ place: placeOf(index), message });
    else rows.push(rowOf(placeOf(index), record, header, specs));
  }
  if (broken) problems.push({ place: placeOf(records.length), message: broken });
  return { rows, problems };
}

export function readSheet(file: string, specs: readonly ColumnSpec[]): SheetRead {
  try {
    return parseSheet(file, readText(file), specs);
  } catch (error) {
    // One unreadable sheet must not hide the problems of the others.
    if (error instanceof UserError) return unreadable(file, error.message.replace(`${file}: `, ""));
    throw error;
  }
}
