import type { Data } from "./input.js";

export type Operator = "==" | "<" | "<=" | ">" | ">=" | "in" | "not-in" | "array-contains";
export type Filter = readonly [field: string, operator: Operator, value: unknown];
export type Order = readonly [field: string, direction: "asc" | "desc"];

/** The part of Firestore's query language that the project uses. Ties are ordered by document path. */
export interface Query {
  /** A collection's path, or with `group` the name that many collections share. */
  readonly collection: string;
  readonly group?: boolean;
  readonly where?: readonly Filter[];
  readonly orderBy?: readonly Order[];
  readonly limit?: number;
}

/** The stated order, then any field with an inequality that it leaves out, as Firestore does. */
export function fullOrder({ where = [], orderBy = [] }: Query): Order[] {
  const direction = orderBy.at(-1)?.[1] ?? "asc";
  const unequal = where.filter(([, operator]) => !["==", "in", "array-contains"].includes(operator));
  const implied = new Set(
    unequal.map(([field]) => field).filter((field) => orderBy.every(([f]) => f !== field)),
  );
  return [...orderBy, ...[...implied].sort().map((field): Order => [field, direction])];
}

/** A field's value, where "a.b" names a field inside a map. */
export function valueAt(data: Data, field: string): unknown {
  return field.includes(".")
    ? field.split(".").reduce((value, key) => value?.[key] as Data, data)
    : data[field];
}
