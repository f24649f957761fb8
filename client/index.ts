import type { Firestore } from "firebase/firestore";
import { Client } from "./client.js";
import { firestoreTransport } from "./firestoreTransport.js";
import type { OutboxStorage } from "./storage.js";

export * from "./common.js";
export { firestoreTransport };

export interface Connection {
  readonly firestore: Firestore;
  /** The user who is signed in to that Firestore's app. */
  readonly uid: string;
  /** Where unsettled actions outlive a restart. Without it they last as long as the app runs. */
  readonly storage?: OutboxStorage;
}

export function connect({ firestore, uid, storage }: Connection): Client {
  return new Client(firestoreTransport(firestore, uid), storage);
}
