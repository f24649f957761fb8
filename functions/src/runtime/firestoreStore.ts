import {
  FieldPath,
  FieldValue,
  Timestamp,
  type DocumentSnapshot,
  type Firestore,
  type Query as FirestoreQuery,
  type WriteBatch,
} from "firebase-admin/firestore";
import type { Data } from "../core/input.js";
import type { Query } from "../core/query.js";
import { assertStorable } from "./storable.js";
import { Conflict, Unstorable, type Doc, type Store, type Write } from "./store.js";

/** gRPC's NOT_FOUND, ALREADY_EXISTS, FAILED_PRECONDITION and ABORTED. */
const CONFLICTS = [5, 6, 9, 10];
const INVALID_ARGUMENT = 3;

const millis = (time: Timestamp): number => time.seconds * 1000 + time.nanoseconds / 1e6;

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
    version: `${updateTime.seconds}:${updateTime.nanoseconds}`,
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

function build(db: Firestore, query: Query, after: Doc | undefined): FirestoreQuery {
  const { collection, group, where = [], orderBy = [], limit } = query;
  let built: FirestoreQuery = group ? db.collectionGroup(collection) : db.collection(collection);
  for (const [field, operator, value] of where) built = built.where(field, operator, value);
  for (const [field, direction] of orderBy) built = built.orderBy(field, direction);
  if (after) {
    built = built
      .orderBy(FieldPath.documentId(), orderBy.at(-1)?.[1] ?? "asc")
      .startAfter(...orderBy.map(([field]) => after.data[field]), db.doc(after.path));
  }
  return limit === undefined ? built : built.limit(limit);
}

export function firestoreStore(db: Firestore): Store {
  return {
    async get(paths) {
      if (paths.length === 0) return { docs: [], readAt: Infinity };
      const snapshots = await db.getAll(...paths.map((path) => db.doc(path)));
      return { docs: snapshots.map(docOf), readAt: Math.min(...snapshots.map((s) => millis(s.readTime))) };
    },
    async query(query, after) {
      const snapshot = await build(db, query, after).get();
      return { docs: snapshot.docs.flatMap((doc) => docOf(doc) ?? []), readAt: millis(snapshot.readTime) };
    },
    async commit(writes) {
      assertStorable(writes);
      const batch = db.batch();
      for (const write of writes) add(db, batch, write);
      try {
        await batch.commit();
      } catch (error) {
        const { code = 0, message } = error as Error & { code?: number };
        if (CONFLICTS.includes(code)) throw new Conflict(message);
        throw code === INVALID_ARGUMENT ? new Unstorable(message) : error;
      }
    },
  };
}
