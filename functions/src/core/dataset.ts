import type { Data } from "./input.js";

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

/** All that an export holds, and what whoever takes it must know. */
export interface Dataset {
  readonly sheets: readonly Sheet[];
  /** Further files, by name. */
  readonly files?: Readonly<Record<string, string>>;
  readonly warnings?: readonly string[];
}

/** The documents that a host can read. The app reads them as that host, and a command as the administrator. */
export interface Reader {
  get(path: string): Promise<Data | undefined>;
  list(collection: string): Promise<{ readonly id: string; readonly data: Data }[]>;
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
  /** For a cell that is stored as a number. One that shows 2.5% holds 2.5, and one that hides its decimals has `shown`. */
  readonly number?: { readonly value: number; readonly isPercent: boolean; readonly shown?: number };
  /** It is merged with the cell to its left, whose value it has. */
  readonly isSpread?: boolean;
  /** Why it has no value that can be used, as the end of a sentence that starts with its text. */
  readonly fault?: string;
}

export interface WorkbookTab {
  readonly name: string;
  readonly cells: readonly WorkbookCell[];
}
