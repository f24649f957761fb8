/** All of the client that needs no particular backend. Each entry point exports it. */
export * from "./client.js";
export * from "./receipt.js";
export {
  PermissionDenied,
  SignedOut,
  type Entry,
  type Observer,
  type Stop,
  type Transport,
} from "./transport.js";
export { ServerClock } from "./serverClock.js";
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
export type { Outbox, OutboxEvent, Outgoing } from "./outbox.js";
export type { OutboxStorage } from "./storage.js";
