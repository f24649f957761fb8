/** `roundkeeper/firebase`: a game's triggers, and the runtime beneath them. */

// All that most games need.
export {
  gameTriggers,
  sweepTrigger,
  type FieldsTrigger,
  type GameLoader,
  type GameTriggers,
} from "./gameTriggers.js";
export { indexFile, type IndexFile } from "./project/indexes.js";
export { securityRules } from "./project/securityRules.js";

// For a game whose inputs do not form one queue.
export type { Verdict } from "./actions.js";
export { onCreated, onTimer, onWritten, type Trigger } from "./cloudFunctions.js";
export { describeError, type Env, type UnitCache } from "./env.js";
export { jobWrite, runJob } from "./jobs.js";
export { adopted, loaded, type Loaded } from "./storedUnit.js";
export { pendingUnder, visitEach } from "./sweep.js";
export { settleAction, transact, Transaction } from "./transaction.js";
export type { DocumentWakeup, ScheduleWakeup } from "./wakeup.js";

// For tools that work on stored games.
export { auditUnit, type Audit } from "./audit.js";
export { firestoreStore } from "./firestoreStore.js";
export { liveEnv, runLive } from "./liveEnv.js";
export { readLog, replay } from "./log.js";
export { announceOutage } from "./outage.js";
export { drain, drainFor } from "./queue/drain.js";
export { decodeState, readState, sequenceOf, statePath } from "./stateDocument.js";
export { assertStorable, roughSizeOf } from "./storable.js";
export {
  allDocs,
  Conflict,
  eachDoc,
  getDoc,
  isPermanent,
  parentOf,
  replace,
  TransientError,
  UnreadableState,
  Unstorable,
  type Doc,
  type Snapshot,
  type Store,
  type StoreQuery,
  type Write,
} from "./store.js";
