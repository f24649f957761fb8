import type { CellKind } from "./grid/cellReader.js";

/** One value of a scenario, as a column of a sheet or a row of the settings. */
export interface Field {
  readonly name: string;
  /** Where the value lies in its row's object. Empty for what only the sheets need, such as a link between two. */
  readonly path: readonly string[];
  /** A discount is money or a percentage, as its row says. */
  readonly kind: CellKind | "discount";
  readonly about: string;
  readonly optional?: boolean;
  /** Whether an empty cell means 0. */
  readonly orZero?: boolean;
  /** A list, spread over the columns `name1`, `name2` and so on. */
  readonly numbered?: boolean;
  /** Whether a list without items is left out of the scenario. */
  readonly omitEmpty?: boolean;
  /** The sheet whose keys are this field's values. */
  readonly refersTo?: Layout;
}

/** One list of a scenario as a sheet, with a row for each item. */
export interface Layout {
  /** The name of its tab, or of its file without ".csv". */
  readonly name: string;
  readonly about: string;
  /** The list's name in the scenario, or in an item of its parent. */
  readonly list: string;
  readonly mostRows: number;
  /** The column by which other sheets name a row. */
  readonly key?: string;
  /** For a list within a list: the column that says whose a row is. */
  readonly parent?: { readonly layout: Layout; readonly column: string };
  /** Whether the sheet may be absent. Without rows, its list is then left out of the scenario. */
  readonly optional?: boolean;
  readonly fields: readonly Field[];
}

export function field(name: string, kind: Field["kind"], about: string, rest: Partial<Field> = {}): Field {
  return { name, path: [name], kind, about, ...rest };
}
