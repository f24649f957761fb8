import { isSame } from "./difference.js";
import { compareText } from "./ids.js";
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

/** Firestore orders values by type first. */
function rankOf(value: unknown): number {
  if (value === null) return 0;
  if (value instanceof Date) return 3;
  return { boolean: 1, number: 2, string: 4 }[typeof value as string] ?? 5;
}

export function compareValues(a: unknown, b: unknown): number {
  const types = rankOf(a) - rankOf(b);
  if (types !== 0) return types;
  return typeof a === "string" ? compareText(a, b as string) : Number(a) - Number(b) || 0;
}

function passes(data: Data, [field, operator, operand]: Filter): boolean {
  const value = valueAt(data, field);
  const within = (list: unknown, item: unknown): boolean =>
    Array.isArray(list) && list.some((other) => isSame(other, item));
  if (value === undefined) return false;
  if (operator === "==") return isSame(value, operand);
  if (operator === "in") return within(operand, value);
  if (operator === "not-in") return value !== null && !within(operand, value);
  if (operator === "array-contains") return within(value, operand);
  if (rankOf(value) !== rankOf(operand)) return false;
  const order = compareValues(value, operand);
  return order === 0 ? operator.endsWith("=") : order < 0 === operator.startsWith("<");
}

/** Whether a document passes a query's filters. As in an index, one that lacks a field of its order is left out. */
export function matches(data: Data, { where = [], orderBy = [] }: Query): boolean {
  return (
    where.every((filter) => passes(data, filter)) &&
    orderBy.every(([field]) => valueAt(data, field) !== undefined)
  );
}
