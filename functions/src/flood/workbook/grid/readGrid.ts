import { formatAmount, show, type WorkbookCell } from "../../../core/index.js";
import { findHeader, headerProblems, type ColumnSpec, type Header } from "./header.js";
import type { Place, SheetProblem } from "./place.js";
import { isTotals, rowsAbove, strayValue, withoutRemarks } from "./strayRows.js";

export interface SheetSpec {
  readonly columns: readonly ColumnSpec[];
  /** Rows that hold something. A longer sheet is refused whole, and so quickly. */
  readonly mostRows: number;
}

/** Only a workbook's cells have more than their text. */
export type Content = Pick<WorkbookCell, "text" | "number" | "fault" | "isSpread">;

/** A sheet's cells, whether they come from a CSV file or from a workbook. */
export interface Grid {
  /** An empty row is there too, so that an index is also a row's number. */
  readonly rows: readonly (readonly Content[])[];
  /** Why nothing after these rows can be read. */
  readonly broken?: string;
  /** Why a row's cells cannot be trusted to lie under the right names, if that is so. */
  misfit?(row: readonly string[], header: Header, isLast: boolean): string | undefined;
}

export interface Cell extends Content {
  readonly place: Place;
}

export interface Row {
  readonly place: Place;
  /** By column name: one cell, or those of a numbered column in order. */
  readonly cells: ReadonlyMap<string, readonly Cell[]>;
}

export interface SheetRead {
  readonly rows: readonly Row[];
  readonly problems: readonly SheetProblem[];
  /** What was passed over. */
  readonly notes?: readonly SheetProblem[];
}

/** Empty ones included, but for those at the end: Excel can save a million of them. */
export const MOST_LINES = 20_000;

export const unreadable = (broken: string): Grid => ({ rows: [], broken });

export const overLimit = (count: number, what: string, limit: number): string =>
  `the sheet has ${formatAmount(count)} ${what}; the limit is ${formatAmount(limit)}`;

function rowOf(place: Place, contents: readonly Content[], header: Header): Row {
  const cells = new Map<string, Cell[]>();
  for (const { spec, index, title } of header.columns) {
    const cell = { text: "", ...contents[index], place: { ...place, column: index + 1, field: title } };
    cells.set(spec.name, [...(cells.get(spec.name) ?? []), cell]);
  }
  return { place, cells };
}

/** Reads a sheet as a spreadsheet, or a person, saved it. Empty rows and titles are passed over. */
export function readGrid(sheet: Place, grid: Grid, { columns, mostRows }: SheetSpec): SheetRead {
  const refuse = (message: string): SheetRead => ({ rows: [], problems: [{ place: sheet, message }] });
  const placeOf = (index: number): Place => ({ ...sheet, row: index + 1 });
  if (grid.rows.length === 0) return refuse(grid.broken ?? "the sheet is empty");
  const written = grid.rows.map((row) => row.map(({ text, isSpread }) => (isSpread ? "" : text)));
  const found = findHeader(written, columns);
  if (!found) return refuse(`no row names the columns ${columns.map(({ name }) => name).join(", ")}`);
  const { header, texts, notes } = withoutRemarks(sheet, written, found, columns);
  const filled = [...texts.entries()].filter(([index, row]) => index > header.line && row.some(Boolean));
  if (filled.length > mostRows) return refuse(overLimit(filled.length, "rows", mostRows));

  const problems = [...rowsAbove(sheet, texts, header), ...headerProblems(sheet, header, columns)];
  const rows: Row[] = [];
  for (const [index, row] of filled) {
    const isLast = index === filled.at(-1)?.[0] && grid.broken === undefined;
    const message =
      isLast && isTotals(row, texts.slice(header.line + 1, index))
        ? `${show(row.find(Boolean))} begins a row of totals; remove it`
        : (grid.misfit?.(written[index] ?? [], found, isLast) ?? strayValue(row, header));
    if (message) problems.push({ place: placeOf(index), message });
    else rows.push(rowOf(placeOf(index), grid.rows[index] ?? [], header));
  }
  if (grid.broken) problems.push({ place: placeOf(texts.length), message: grid.broken });
  return { rows, problems, notes };
}
