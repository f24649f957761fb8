/** `null` is a missing value. */
export type Cell = string | number | boolean | Date | null;

export interface Column<Row> {
  readonly name: string;
  /** Its entry in the codebook. */
  readonly about: string;
  value(row: Row): Cell;
}

/** One tidy table of an export: a row for each observation, a column for each variable. */
export interface Sheet {
  readonly name: string;
  readonly about: string;
  readonly columns: readonly Omit<Column<never>, "value">[];
  readonly rows: readonly (readonly Cell[])[];
}

export function sheet<Row>(
  name: string,
  about: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): Sheet {
  return { name, about, columns, rows: rows.map((row) => columns.map((column) => column.value(row))) };
}

/** A filled cell of a workbook that a user brought. Rows and columns count from 0. */
export interface WorkbookCell {
  readonly row: number;
  readonly column: number;
  readonly text: string;
  /** For a cell that is stored as a number. One that shows 2.5% holds 2.5. */
  readonly number?: { readonly value: number; readonly isPercent: boolean };
  /** Why it has no value that can be used, as the end of a sentence that starts with its text. */
  readonly fault?: string;
}

export interface WorkbookTab {
  readonly name: string;
  readonly cells: readonly WorkbookCell[];
}
