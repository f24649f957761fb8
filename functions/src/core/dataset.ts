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
