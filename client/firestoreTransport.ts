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
  where,
  type Firestore,
  type Query as FirestoreQuery,
  type SnapshotMetadata,
} from "firebase/firestore";
import type { Data, Query } from "../functions/src/core/index.js";
import { attempt, dataOf, entriesOf, plain, translated } from "./firestoreData.js";
import type { Observer, Transport } from "./transport.js";

/** The step from "cached" to "confirmed" changes only a snapshot's metadata. */
const WITH_METADATA = { includeMetadataChanges: true };

function whenConfirmed<S, T>(
  path: string,
  valueOf: (snapshot: S) => T,
  observer: Observer<T>,
): Observer<S & { readonly metadata: SnapshotMetadata }> {
  return {
    next(snapshot) {
      if (snapshot.metadata.fromCache) observer.interrupted?.();
      else if (!snapshot.metadata.hasPendingWrites) observer.next(valueOf(snapshot));
    },
    error: (error) => observer.error(translated(error, path)),
  };
}

export function firestoreTransport(db: Firestore, uid: string): Transport {
  const build = (query: Query): FirestoreQuery =>
    buildQuery(
      collection(db, query.collection),
      ...(query.where ?? []).map((filter) => where(...filter)),
      ...(query.orderBy ?? []).map((order) => orderBy(...order)),
      ...(query.limit === undefined ? [] : [limit(query.limit)]),
    );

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
      onSnapshot(doc(db, path), WITH_METADATA, whenConfirmed(path, dataOf, observer)),
    watchList: (query, observer) =>
      onSnapshot(build(query), WITH_METADATA, whenConfirmed(query.collection, entriesOf, observer)),
  };
}
