import {
  compareValues,
  fullOrder,
  matches,
  valueAt,
  type Order,
  type Query,
} from "../../functions/src/core/index.js";
import { comparing, type Doc } from "../../functions/src/runtime/index.js";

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
    floor ? leading(docs, ({ data }) => compareValues(valueAt(data, floor[0]), floor[2]) < 0) : 0,
  );
  const found: Doc[] = [];
  for (let i = start; i < docs.length && found.length < limit; i++) {
    const doc = docs[i] as Doc;
    if (matches(doc.data, query)) found.push(doc);
  }
  return found;
}
