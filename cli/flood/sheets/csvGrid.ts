import { CsvError, parse } from "csv-parse/sync";
import { show } from "../../../functions/src/core/index.js";
import {
  findHeader,
  MOST_LINES,
  overLimit,
  ROWS_SEARCHED,
  unreadable,
  type ColumnSpec,
  type Grid,
  type Header,
} from "../../../functions/src/flood/workbook/index.js";
import { unguarded } from "../../../reports/index.js";

const DELIMITERS = [",", ";", "\t", "|"];
/** In characters. Excel can save a row with all of its 16,384 columns. */
const LONGEST_HEADER = 20_000;

function causeOf(error: CsvError): string {
  return error.code === "CSV_QUOTE_NOT_CLOSED"
    ? "a quotation mark opens here and never closes; the file may have been cut off"
    : 'a cell goes on after its closing quotation mark; inside quotes, write " as ""';
}

/** Splits text whose lines end in "\n" into records of unpadded cells, as far as it can be read. */
function splitRecords(text: string, delimiter: string): { transcripts: string[][]; broken?: string } {
  const transcripts: string[][] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      on_record(cells: string[]) {
        transcripts.push(cells.map((cell) => cell.trim()));
        return null;
      },
    });
    return { transcripts };
  } catch (error) {
    if (error instanceof CsvError) return { transcripts, broken: causeOf(error) };
    throw error;
  }
}

/** The lines up to the last one that holds something, and whether that one has its line end. */
function linesOf(text: string): { lines: string[]; ended: boolean } {
  // Text copied from a chat or a README ends in a code fence. The one that opens it passes for a title.
  const all = (text.startsWith("```") ? text.replace(/```\s*$/, "") : text).split(/\r\n|\r|\n/);
  const count = all.findLastIndex((line) => /[^\s,;|]/.test(line)) + 1;
  return { lines: all.slice(0, count), ended: count < all.length };
}

/**
 * The delimiter that gives the most known column names, and the rows down to that header. Each of them is split
 * by itself, so a stray quotation mark in a title does no harm. Excel's `sep=;` is just a title.
 */
function topOf(
  lines: readonly string[],
  columns: readonly ColumnSpec[],
): { delimiter: string; top: string[][] } {
  const candidates = DELIMITERS.map((delimiter) => {
    const split = (line: string): string[] =>
      line.length > LONGEST_HEADER || !line.includes(delimiter)
        ? []
        : (splitRecords(line, delimiter).transcripts[0] ?? []);
    const rows = lines.slice(0, ROWS_SEARCHED).map(split);
    const { known = 0, line = 0 } = findHeader(rows, columns) ?? {};
    return { delimiter, top: rows.slice(0, line + 1), known };
  });
  return candidates.reduce((best, other) => (other.known > best.known ? other : best));
}

/** CSV text as the cells of a sheet with these columns. */
export function csvGrid(text: string, columns: readonly ColumnSpec[]): Grid {
  const { lines, ended } = linesOf(text);
  if (lines.length === 0) return unreadable("the file is empty");
  if (lines.length > MOST_LINES) return unreadable(overLimit(lines.length, "lines", MOST_LINES));
  const { delimiter, top } = topOf(lines, columns);
  const { transcripts, broken } = splitRecords(lines.slice(top.length).join("\n"), delimiter);

  const misfit = (row: readonly string[], header: Header, isLast: boolean): string | undefined => {
    const titles = header.cells;
    const counts = `the row ${show(row.join(delimiter))} has ${row.length} cells and the header ${titles.length}`;
    if (row.length > titles.length) return `${counts}; put a value that holds ${show(delimiter)} in quotes`;
    if (isLast && !ended && titles.slice(row.length).some(Boolean))
      return `${counts}; the file may have been cut off`;
    return header.columns.some(({ spec, index }) => index >= row.length && !spec.numbered)
      ? counts
      : undefined;
  };
  const rows = [...top, ...transcripts].map((row) => row.map((cell) => ({ text: unguarded(cell) })));
  return { rows, broken, misfit };
}
