import { isSame } from "../core/difference.js";
import { compareText } from "../core/ids.js";
import type { Data } from "../core/input.js";
import type { Filter, Order, Query } from "../core/query.js";
import type { Doc } from "./store.js";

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

function compare(a: unknown, b: unknown): number {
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
  const order = compare(value, operand);
  return order === 0 ? operator.endsWith("=") : order < 0 === operator.startsWith("<");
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

/** Answers a query from the documents of its collection. */
export function runQuery(candidates: Iterable<Doc>, query: Query, after?: Doc): Doc[] {
  const order = fullOrder(query);
  const sign = (direction = "asc"): number => (direction === "asc" ? 1 : -1);
  const compareDocs = (a: Doc, b: Doc): number => {
    for (const [field, direction] of order) {
      const result = compare(valueAt(a.data, field), valueAt(b.data, field));
      if (result !== 0) return result * sign(direction);
    }
    return compareText(a.path, b.path) * sign(order.at(-1)?.[1]);
  };
  const matches: Doc[] = [];
  for (const doc of candidates) {
    if (query.where?.some((filter) => !passes(doc.data, filter))) continue;
    if (order.some(([field]) => valueAt(doc.data, field) === undefined)) continue;
    if (!after || compareDocs(doc, after) > 0) matches.push(doc);
  }
  return matches.sort(compareDocs).slice(0, query.limit);
}
