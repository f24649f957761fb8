import {
  collection,
  doc,
  getDoc,
  getDocs,
  limit,
  orderBy,
  query,
  where,
  type Firestore,
} from "firebase/firestore/lite";
import { attempt, dataOf, entriesOf } from "../firestoreData.js";
import type { Transport } from "../transport.js";

/** The full SDK makes even a single read through a listener. The lite one sends a request. */
export function directReads(db: Firestore): Pick<Transport, "get" | "list"> {
  return {
    get: async (path) => dataOf(await attempt(path, getDoc(doc(db, path)))),
    async list(wanted) {
      const built = query(
        collection(db, wanted.collection),
        ...(wanted.where ?? []).map((filter) => where(...filter)),
        ...(wanted.orderBy ?? []).map((order) => orderBy(...order)),
        ...(wanted.limit === undefined ? [] : [limit(wanted.limit)]),
      );
      return entriesOf(await attempt(wanted.collection, getDocs(built)));
    },
  };
}
