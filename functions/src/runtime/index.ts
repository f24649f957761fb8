/** `roundkeeper/firebase`: a game's triggers, and the runtime beneath them. */
export type { Verdict } from "./actions.js";
export { auditUnit, type Audit } from "./audit.js";
export { onCreated, onTimer, onWritten, type Trigger } from "./cloudFunctions.js";
export { drain, drainFor } from "./drain.js";
export { describeError, type Env } from "./env.js";
export { firestoreStore } from "./firestoreStore.js";
export { jobWrite, runJob } from "./jobs.js";
export { liveEnv, runLive } from "./liveEnv.js";
export { readLog } from "./log.js";
export { readState, replay } from "./replay.js";
export { decodeState, sequenceOf, statePath, UnreadableState } from "./stateDocument.js";
export { assertStorable } from "./storable.js";
export {
  allDocs,
  Conflict,
  eachDoc,
  getDoc,
  parentOf,
  replace,
  Unstorable,
  type Doc,
  type Reading,
  type Store,
  type Write,
} from "./store.js";
export { pendingUnder, sweep, visitEach } from "./sweep.js";
export {
  isPermanent,
  loaded,
  reach,
  settleAction,
  transact,
  Transaction,
  TransientError,
  type Loaded,
} from "./transaction.js";
export type { DocumentWakeup, ScheduleWakeup } from "./wakeup.js";
