import type { Data } from "../core/input.js";
import type { Query } from "../core/query.js";

/** A stored document. Times are milliseconds, with a fraction, on the database's clock. */
export interface Doc {
  readonly path: string;
  readonly id: string;
  readonly data: Data;
  /** Changes whenever the data does. */
  readonly version: string;
  readonly createdAt: number;
  readonly updatedAt: number;
}

export interface Reading<T> {
  readonly docs: T[];
  /** Every commit up to this time shows in the answer. */
  readonly readAt: number;
}

/**
 * `create` needs the document to be absent, and `update` needs it to exist. Firestore's `set` takes no
 * precondition: to replace a document on condition, update it and give dropped fields as undefined.
 */
export type Write =
  | { readonly op: "create" | "set"; readonly path: string; readonly data: Data }
  | { readonly op: "update"; readonly path: string; readonly data: Data; readonly ifVersion?: string }
  | { readonly op: "delete"; readonly path: string; readonly ifVersion?: string };

/** All that the runtime needs of Firestore. */
export interface Store {
  get(paths: readonly string[]): Promise<Reading<Doc | undefined>>;
  query(query: Query, after?: Doc): Promise<Reading<Doc>>;
  /** All or nothing. Throws `Conflict`, `Unstorable`, or any other error for a passing fault. */
  commit(writes: readonly Write[]): Promise<void>;
}

/** Someone else wrote first. Read again and retry. */
export class Conflict extends Error {}

/** The database will never accept this commit, so a retry is pointless. */
export class Unstorable extends Error {}

export async function getDoc(store: Store, path: string): Promise<Doc | undefined> {
  return (await store.get([path])).docs[0];
}

/** Every match of a query, a page at a time. */
export async function* eachDoc(
  store: Store,
  query: Omit<Query, "limit">,
  pageSize = 300,
): AsyncGenerator<Doc> {
  for (let after: Doc | undefined; ;) {
    const { docs } = await store.query({ ...query, limit: pageSize }, after);
    yield* docs;
    if (docs.length < pageSize) return;
    after = docs.at(-1);
  }
}

export async function allDocs(store: Store, query: Omit<Query, "limit">): Promise<Doc[]> {
  const docs: Doc[] = [];
  for await (const doc of eachDoc(store, query)) docs.push(doc);
  return docs;
}

/** Makes `data` the whole of a document, provided that it is still as it was read. */
export function replace(path: string, read: Doc | undefined, data: Data): Write {
  if (!read) return { op: "create", path, data };
  const dropped = Object.fromEntries(Object.keys(read.data).map((field) => [field, undefined]));
  return { op: "update", path, data: { ...dropped, ...data }, ifVersion: read.version };
}

/** The document that a subcollection's document lies under: "a/1/b/2" → "a/1". */
export function parentOf(path: string): string {
  return path.split("/").slice(0, -2).join("/");
}
