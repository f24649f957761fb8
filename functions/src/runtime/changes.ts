// What a commit does to stored documents, and what a query gives of them, as on Firestore. Our own stores share it.
import { isSame } from "../core/difference.js";
import { compareText } from "../core/ids.js";
import { compareValues, valueAt, type Order } from "../core/query.js";
import type { Data } from "../core/input.js";
import { roughSizeOf } from "./storable.js";
import { Conflict, type Doc, type Snapshot, type StoreQuery, type Write } from "./store.js";

export interface Change {
  readonly path: string;
  readonly before: Doc | undefined;
  readonly after: Doc | undefined;
}

/** The id of a document, or the name of a collection: "a/1/b" → "b". */
export const lastId = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** The collection that a document lies in: "a/1/b/2" → "a/1/b". */
export const collectionOf = (path: string): string => path.slice(0, path.lastIndexOf("/"));

export function comparing(order: readonly Order[]): (a: Doc, b: Doc) => number {
  const sign = (direction = "asc"): number => (direction === "asc" ? 1 : -1);
  return (a, b) => {
    for (const [field, direction] of order) {
      const result = compareValues(valueAt(a.data, field), valueAt(b.data, field));
      if (result !== 0) return result * sign(direction);
    }
    return compareText(a.path, b.path) * sign(order.at(-1)?.[1]);
  };
}

function selected(doc: Doc, fields: readonly string[]): Doc {
  const names = fields.map((field) => field.split(".")[0]);
  return {
    ...doc,
    data: Object.fromEntries(Object.entries(doc.data).filter(([name]) => names.includes(name))),
  };
}

/** A query's matches, with only the fields and about the bytes that it asks for. */
export function narrowed(
  found: Iterable<Doc>,
  { select, maxBytes }: StoreQuery,
): Omit<Snapshot<Doc>, "readAt"> {
  const docs: Doc[] = [];
  let bytes = 0;
  for (const whole of found) {
    const doc = select ? selected(whole, select) : whole;
    docs.push(doc);
    if (maxBytes !== undefined && (bytes += roughSizeOf(doc.data)) > maxBytes)
      return { docs, cutShort: true };
  }
  return { docs };
}

function written(
  current: Doc | undefined,
  write: Write,
  at: number,
  copy: (data: Data) => Data,
): Doc | undefined {
  const { op, path } = write;
  if (op === "create" && current) throw new Conflict(`${path} already exists`);
  if (op === "update" && !current) throw new Conflict(`${path} does not exist`);
  if ("ifVersion" in write && write.ifVersion !== undefined && write.ifVersion !== current?.version) {
    throw new Conflict(`${path} has changed`);
  }
  if (op === "delete") return undefined;
  const data = copy(op === "update" ? { ...current?.data, ...write.data } : write.data);
  // A write that changes nothing keeps the version and wakes no trigger.
  if (current && isSame(current.data, data)) return current;
  return {
    path,
    id: lastId(path),
    data,
    version: String(at),
    createdAt: current?.createdAt ?? at,
    updatedAt: at,
  };
}

/**
 * The changes that a commit makes at a time, and each write's new version. Throws `Conflict`.
 * @param copy Gives fields as the store keeps them, without those that are undefined.
 */
export function planCommit(
  writes: readonly Write[],
  at: number,
  peek: (path: string) => Doc | undefined,
  copy: (data: Data) => Data,
): { changes: Change[]; versions: string[] } {
  const staged = new Map<string, Change>();
  for (const write of writes) {
    const { path } = write;
    const earlier = staged.get(path);
    const before = earlier ? earlier.before : peek(path);
    staged.set(path, { path, before, after: written(earlier ? earlier.after : before, write, at, copy) });
  }
  return {
    changes: [...staged.values()].filter(({ before, after }) => before !== after),
    versions: writes.map(({ path }) => staged.get(path)?.after?.version ?? ""),
  };
}
