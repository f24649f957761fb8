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

export interface Snapshot<T> {
  readonly docs: T[];
  /** Every commit up to this time shows in the answer. */
  readonly readAt: number;
  /** The answer stopped at the query's `maxBytes`, so more documents may match. */
  readonly cutShort?: boolean;
}

/** A query with bounds on what it holds in memory, for documents that phones have written. */
export interface StoreQuery extends Query {
  /** Fetch only these fields. Paging needs those of `orderBy` among them. */
  readonly select?: readonly string[];
  /** Stop after the document that passes this size in all. */
  readonly maxBytes?: number;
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
  get(paths: readonly string[]): Promise<Snapshot<Doc | undefined>>;
  query(query: StoreQuery, after?: Doc): Promise<Snapshot<Doc>>;
  /**
   * All or nothing. Throws `Conflict`, `Unstorable`, or any other error for a transient fault. Gives the new
   * version of each write's document, if the store knows them.
   */
  commit(writes: readonly Write[]): Promise<readonly string[] | void>;
  /** Deletes a document and everything under it but the documents in `keep`. Not atomic, and safe to repeat. */
  purge(path: string, keep: readonly string[]): Promise<void>;
}

/** Someone else wrote first. Read again and retry. */
export class Conflict extends Error {}

/** The database will never accept this commit, so a retry is pointless. */
export class Unstorable extends Error {}

/** The database could not be reached. Unlike a crash of the rules this passes, so the input stays pending. */
export class TransientError extends Error {}

/** A state that this code must not touch: damaged, or written by a newer release. */
export class UnreadableState extends Error {
  constructor(
    message: string,
    readonly isNewer = false,
  ) {
    super(message);
  }
}

/** Whether an error would come again on every retry. */
export function isPermanent(error: unknown): boolean {
  return !(error instanceof TransientError || error instanceof Conflict);
}

/** Marks the failure of a request to the database as transient, which tells it from a fault of our own. */
export async function transientOnFailure<T>(request: Promise<T>): Promise<T> {
  try {
    return await request;
  } catch (cause) {
    if (cause instanceof Conflict || cause instanceof Unstorable) throw cause;
    throw new TransientError(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

export async function getDoc(store: Store, path: string): Promise<Doc | undefined> {
  return (await store.get([path])).docs[0];
}

/** Every match of a query, a page at a time. */
export async function* eachDoc(
  store: Store,
  query: Omit<StoreQuery, "limit" | "maxBytes">,
  pageSize = 300,
): AsyncGenerator<Doc> {
  for (let after: Doc | undefined; ;) {
    const { docs } = await store.query({ ...query, limit: pageSize }, after);
    yield* docs;
    if (docs.length < pageSize) return;
    after = docs.at(-1);
  }
}

export async function allDocs(store: Store, query: Omit<StoreQuery, "limit" | "maxBytes">): Promise<Doc[]> {
  const docs: Doc[] = [];
  for await (const doc of eachDoc(store, query)) docs.push(doc);
  return docs;
}

/** Makes `data` the whole of a document, provided that it is still as it was read. */
export function replace(path: string, read: Doc | undefined, data: Data): Write {
  if (!read) return { op: "create", path, data };
  const dropped = Object.keys(read.data).filter((field) => !Object.hasOwn(data, field));
  const whole =
    dropped.length > 0
      ? { ...Object.fromEntries(dropped.map((field) => [field, undefined])), ...data }
      : data;
  return { op: "update", path, data: whole, ifVersion: read.version };
}

/** The document that a subcollection's document lies under: "a/1/b/2" → "a/1". */
export function parentOf(path: string): string {
  return path.split("/").slice(0, -2).join("/");
}
