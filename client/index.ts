import type { Firestore } from "firebase/firestore";
import { Client } from "./client.js";
import { firestoreTransport } from "./firestoreTransport.js";
import type { OutboxStorage } from "./outbox.js";

export * from "./client.js";
export * from "./receipt.js";
export * from "./transport.js";
export type { Refusal } from "../functions/src/core/index.js";
export type {
  ActionResult,
  ActionType,
  GameHandle,
  Notices,
  Payload,
  Root,
  View,
  ViewName,
} from "./gameHandle.js";
export type { FloodTable, Market } from "./hostFields.js";
export type { Live } from "./live.js";
export type { Outbox, OutboxEvent, OutboxStorage, Outgoing } from "./outbox.js";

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
