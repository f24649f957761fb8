import {
  collection,
  doc,
  getDocFromServer,
  getDocsFromServer,
  limit,
  onSnapshot,
  orderBy,
  query as buildQuery,
  serverTimestamp,
  setDoc,
  Timestamp,
  where,
  type DocumentSnapshot,
  type Firestore,
  type Query as FirestoreQuery,
  type QuerySnapshot,
} from "firebase/firestore";
import type { Data } from "../functions/src/core/input.js";
import type { Query } from "../functions/src/core/query.js";
import { PermissionDenied, type Entry, type Transport } from "./transport.js";

/** Firestore takes no undefined, and apps should not have to know its Timestamp. */
function plain(value: unknown): unknown {
  if (value instanceof Timestamp) return value.toDate();
  if (Array.isArray(value)) return value.map(plain);
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  const defined = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(defined.map(([key, item]) => [key, plain(item)]));
}

const dataOf = (snapshot: DocumentSnapshot): Data | undefined => plain(snapshot.data()) as Data | undefined;

const entriesOf = (snapshot: QuerySnapshot): Entry[] =>
  snapshot.docs.map((entry) => ({ id: entry.id, data: dataOf(entry) ?? {} }));

function translated(error: Error, path: string): Error {
  const denied = "code" in error && error.code === "permission-denied";
  return denied ? new PermissionDenied(`You have no access to ${path}.`, { cause: error }) : error;
}

async function attempt<T>(path: string, request: Promise<T>): Promise<T> {
  try {
    return await request;
  } catch (error) {
    throw translated(error as Error, path);
  }
}

export function firestoreTransport(db: Firestore, uid: string): Transport {
  const build = (query: Query): FirestoreQuery =>
    buildQuery(
      collection(db, query.collection),
      ...(query.where ?? []).map((filter) => where(...filter)),
      ...(query.orderBy ?? []).map((order) => orderBy(...order)),
      ...(query.limit === undefined ? [] : [limit(query.limit)]),
    );
  // The step from "cached" to "confirmed" changes only a snapshot's metadata.
  const confirmed = { includeMetadataChanges: true };
  const isConfirmed = ({ metadata }: DocumentSnapshot | QuerySnapshot): boolean =>
    !metadata.fromCache && !metadata.hasPendingWrites;

  return {
    uid,
    newId: () => doc(collection(db, "ids")).id,
    create: async (path, data) =>
      attempt(path, setDoc(doc(db, path), { ...(plain(data) as Data), createdAt: serverTimestamp() })),
    merge: async (path, data) =>
      attempt(path, setDoc(doc(db, path), plain(data) as Data, { mergeFields: Object.keys(data) })),
    get: async (path) => dataOf(await attempt(path, getDocFromServer(doc(db, path)))),
    list: async (query) => entriesOf(await attempt(query.collection, getDocsFromServer(build(query)))),
    watch: (path, observer) =>
      onSnapshot(doc(db, path), confirmed, {
        next: (snapshot) => isConfirmed(snapshot) && observer.next(dataOf(snapshot)),
        error: (error) => observer.error(translated(error, path)),
      }),
    watchList: (query, observer) =>
      onSnapshot(build(query), confirmed, {
        next: (snapshot) => isConfirmed(snapshot) && observer.next(entriesOf(snapshot)),
        error: (error) => observer.error(translated(error, query.collection)),
      }),
  };
}
