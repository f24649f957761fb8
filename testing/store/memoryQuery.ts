import {
  compareText,
  fullOrder,
  isSame,
  valueAt,
  type Data,
  type Filter,
  type Order,
  type Query,
} from "../../functions/src/core/index.js";
import type { Doc } from "../../functions/src/runtime/index.js";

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

function comparing(order: readonly Order[]): (a: Doc, b: Doc) => number {
  const sign = (direction = "asc"): number => (direction === "asc" ? 1 : -1);
  return (a, b) => {
    for (const [field, direction] of order) {
      const result = compare(valueAt(a.data, field), valueAt(b.data, field));
      if (result !== 0) return result * sign(direction);
    }
    return compareText(a.path, b.path) * sign(order.at(-1)?.[1]);
  };
}

/** As in an index, a document that lacks one of the fields is left out. */
export function sorted(docs: Iterable<Doc>, order: readonly Order[]): Doc[] {
  const hasFields = ({ data }: Doc): boolean => order.every(([field]) => valueAt(data, field) !== undefined);
  return [...docs].filter(hasFields).sort(comparing(order));
}

/** How many of the documents, from the first on, pass the test. */
function leading(docs: readonly Doc[], test: (doc: Doc) => boolean): number {
  let [low, high] = [0, docs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(docs[middle] as Doc)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Answers a query from documents that are in its order. Like an index scan, it seeks its start and stops at the limit. */
export function runQuery(docs: readonly Doc[], query: Query, after?: Doc): Doc[] {
  const { where = [], limit = Infinity } = query;
  const order = fullOrder(query);
  const compareDocs = comparing(order);
  const [first, direction] = order[0] ?? [];
  const floor = where.find(
    ([field, operator]) => field === first && direction === "asc" && operator.startsWith(">"),
  );
  const start = Math.max(
    after ? leading(docs, (doc) => compareDocs(doc, after) <= 0) : 0,
    floor ? leading(docs, ({ data }) => compare(valueAt(data, floor[0]), floor[2]) < 0) : 0,
  );
  const matches: Doc[] = [];
  for (let i = start; i < docs.length && matches.length < limit; i++) {
    const doc = docs[i] as Doc;
    if (where.every((filter) => passes(doc.data, filter))) matches.push(doc);
  }
  return matches;
}
