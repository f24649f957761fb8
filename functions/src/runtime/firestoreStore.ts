import {
  FieldPath,
  FieldValue,
  Timestamp,
  type DocumentReference,
  type DocumentSnapshot,
  type Firestore,
  type Query as FirestoreQuery,
  type WriteBatch,
} from "firebase-admin/firestore";
import type { Data } from "../core/input.js";
import { valueAt } from "../core/query.js";
import { assertStorable, roughSizeOf } from "./storable.js";
import {
  Conflict,
  Unstorable,
  type Doc,
  type Snapshot,
  type Store,
  type StoreQuery,
  type Write,
} from "./store.js";

/** gRPC's NOT_FOUND, ALREADY_EXISTS, FAILED_PRECONDITION and ABORTED. */
const CONFLICTS = [5, 6, 9, 10];
const INVALID_ARGUMENT = 3;

const millis = (time: Timestamp): number => time.seconds * 1000 + time.nanoseconds / 1e6;
const versionOf = (time: Timestamp): string => `${time.seconds}:${time.nanoseconds}`;

function withDates(value: unknown): unknown {
  if (value instanceof Timestamp) return value.toDate();
  if (Array.isArray(value)) return value.map(withDates);
  if (typeof value !== "object" || value === null) return value;
  // Bytes, references and geo points are no input of ours. NaN is not JSON, so they are refused as malformed.
  if (Object.getPrototypeOf(value) !== Object.prototype) return NaN;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withDates(item)]));
}

function docOf(snapshot: DocumentSnapshot): Doc | undefined {
  const { createTime, updateTime } = snapshot;
  if (!createTime || !updateTime) return undefined;
  return {
    path: snapshot.ref.path,
    id: snapshot.id,
    data: withDates(snapshot.data()) as Data,
    version: versionOf(updateTime),
    createdAt: millis(createTime),
    updatedAt: millis(updateTime),
  };
}

function precondition(version: string | undefined): [{ lastUpdateTime: Timestamp }] | [] {
  if (version === undefined) return [];
  const [seconds = 0, nanoseconds = 0] = version.split(":").map(Number);
  return [{ lastUpdateTime: new Timestamp(seconds, nanoseconds) }];
}

function add(db: Firestore, batch: WriteBatch, write: Write): void {
  const ref = db.doc(write.path);
  if (write.op === "delete") batch.delete(ref, ...precondition(write.ifVersion));
  else if (write.op !== "update") batch[write.op](ref, write.data);
  else {
    // As a FieldPath, a name with a dot in it stays one field.
    const [field, value, ...more] = Object.entries(write.data).flatMap(([name, item]) => [
      new FieldPath(name),
      item === undefined ? FieldValue.delete() : item,
    ]);
    batch.update(ref, field as FieldPath, value, ...more, ...precondition(write.ifVersion));
  }
}

function build(db: Firestore, query: StoreQuery, after: Doc | undefined): FirestoreQuery {
  const { collection, group, where = [], orderBy = [], limit, select } = query;
  let built: FirestoreQuery = group ? db.collectionGroup(collection) : db.collection(collection);
  for (const [field, operator, value] of where) built = built.where(field, operator, value);
  for (const [field, direction] of orderBy) built = built.orderBy(field, direction);
  if (after) {
    built = built
      .orderBy(FieldPath.documentId(), orderBy.at(-1)?.[1] ?? "asc")
      .startAfter(...orderBy.map(([field]) => valueAt(after.data, field)), db.doc(after.path));
  }
  if (select) built = built.select(...select);
  return limit === undefined ? built : built.limit(limit);
}

async function fetchAll(query: FirestoreQuery): Promise<Snapshot<Doc>> {
  const snapshot = await query.get();
  return { docs: snapshot.docs.flatMap((doc) => docOf(doc) ?? []), readAt: millis(snapshot.readTime) };
}

/**
 * Takes each document as it arrives, since the SDK's decoded form can be sixty times the stored size. Undefined
 * for an empty answer, whose stream does not tell its read time.
 */
function fetchUpTo(query: FirestoreQuery, maxBytes: number): Promise<Snapshot<Doc> | undefined> {
  const stream = query.stream();
  let answer: Snapshot<Doc> | undefined;
  let bytes = 0;
  return new Promise((resolve, reject) => {
    const take = (snapshot: DocumentSnapshot): void => {
      const doc = docOf(snapshot);
      if (!doc) return;
      (answer ??= { docs: [], readAt: millis(snapshot.readTime) }).docs.push(doc);
      if ((bytes += roughSizeOf(doc.data)) <= maxBytes) return;
      resolve({ ...answer, cutShort: true });
      // The rest flows by unheld. Destroying the stream would leave the SDK's request open.
      stream.off("data", take).resume();
    };
    stream
      .on("data", take)
      .on("error", reject)
      .on("end", () => resolve(answer));
  });
}

async function purge(db: Firestore, doc: DocumentReference, keep: readonly string[]): Promise<void> {
  for (const collection of await doc.listCollections()) {
    if (!keep.some((path) => path.startsWith(`${collection.path}/`))) {
      await db.recursiveDelete(collection);
      continue;
    }
    const writer = db.bulkWriter();
    const others = (await collection.listDocuments()).filter(({ path }) => !keep.includes(path));
    await Promise.all([...others.map((other) => writer.delete(other)), writer.close()]);
  }
  await doc.delete();
}

export function firestoreStore(db: Firestore): Store {
  return {
    async get(paths) {
      if (paths.length === 0) return { docs: [], readAt: Infinity };
      const snapshots = await db.getAll(...paths.map((path) => db.doc(path)));
      return { docs: snapshots.map(docOf), readAt: Math.min(...snapshots.map((s) => millis(s.readTime))) };
    },
    async query(query, after) {
      const built = build(db, query, after);
      if (query.maxBytes === undefined) return fetchAll(built);
      const bounded = await fetchUpTo(built, query.maxBytes);
      if (bounded) return bounded;
      const first = await fetchAll(built.limit(1));
      return { ...first, cutShort: first.docs.length > 0 };
    },
    purge: (path, keep) => purge(db, db.doc(path), keep),
    async commit(writes) {
      assertStorable(writes);
      const batch = db.batch();
      for (const write of writes) add(db, batch, write);
      try {
        return (await batch.commit()).map(({ writeTime }) => versionOf(writeTime));
      } catch (error) {
        const { code = 0, message } = error as Error & { code?: number };
        if (CONFLICTS.includes(code)) throw new Conflict(message);
        throw code === INVALID_ARGUMENT ? new Unstorable(message) : error;
      }
    },
  };
}
