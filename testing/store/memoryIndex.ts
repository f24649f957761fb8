import { fullOrder, valueAt, type Query } from "../../functions/src/core/index.js";
import { sorted } from "./memoryQuery.js";
import { collectionOf, lastId, type Doc } from "../../functions/src/runtime/index.js";

interface Bucket {
  readonly docs: Map<string, Doc>;
  /** The same in each order that has been asked for, until one of them changes. */
  readonly orders: Map<string, Doc[]>;
}

/** The documents of collections that share a name, in buckets by collection and by the values of some fields. */
interface Index {
  readonly group: boolean;
  readonly fields: readonly string[];
  readonly buckets: Map<string, Bucket>;
}

/** Maps and dates share a bucket: the query's own filters tell them apart. */
const keyOf = (collection: string, values: readonly unknown[]): string =>
  JSON.stringify([collection, ...values.map((value) => (typeof value === "object" ? null : value))]);

/** The documents of the bucket that this one belongs in, for changing. */
function bucketOf({ group, fields, buckets }: Index, doc: Doc): Map<string, Doc> {
  const values = fields.map((field) => valueAt(doc.data, field));
  const key = keyOf(group ? "" : collectionOf(doc.path), values);
  const bucket = buckets.get(key) ?? { docs: new Map<string, Doc>(), orders: new Map<string, Doc[]>() };
  buckets.set(key, bucket);
  bucket.orders.clear();
  return bucket.docs;
}

/** Narrows a query by its equality filters, so that its cost does not grow with the whole collection. */
export class MemoryIndex {
  private readonly byName = new Map<string, Map<string, Index>>();

  constructor(private readonly docs: ReadonlyMap<string, Doc>) {}

  /** In the query's order. */
  candidates(query: Query): readonly Doc[] {
    const { collection, group = false, where = [] } = query;
    const equalities = where.filter(([, operator]) => operator === "==");
    const fields = equalities.map(([field]) => field);
    const values = equalities.map(([, , value]) => value);
    const { buckets } = this.indexFor(lastId(collection), group, fields);
    const bucket = buckets.get(keyOf(group ? "" : collection, values));
    if (!bucket) return [];
    const order = fullOrder(query);
    const docs = bucket.orders.get(order.join()) ?? sorted(bucket.docs.values(), order);
    bucket.orders.set(order.join(), docs);
    return docs;
  }

  update(path: string, before: Doc | undefined, after: Doc | undefined): void {
    for (const index of this.byName.get(lastId(collectionOf(path)))?.values() ?? []) {
      if (before) bucketOf(index, before).delete(path);
      if (after) bucketOf(index, after).set(path, after);
    }
  }

  /** Built on first use. */
  private indexFor(name: string, group: boolean, fields: readonly string[]): Index {
    const indexes = this.byName.get(name) ?? new Map<string, Index>();
    const shape = JSON.stringify([group, fields]);
    const known = indexes.get(shape);
    if (known) return known;
    const index: Index = { group, fields, buckets: new Map() };
    for (const doc of this.docs.values()) {
      if (lastId(collectionOf(doc.path)) === name) bucketOf(index, doc).set(doc.path, doc);
    }
    this.byName.set(name, indexes.set(shape, index));
    return index;
  }
}
