/** The runtime, for the rest of the project. ../firebase.ts has the part that the package exports. */

// All that most games need.
export {
  gameTriggers,
  sweepTrigger,
  type FieldsTrigger,
  type GameLoader,
  type GameTriggers,
} from "./gameTriggers.js";
export { indexFile, type IndexFile } from "./project/indexes.js";
export { otherCollectionsIn, securityRules } from "./project/securityRules.js";

// For a game whose inputs do not form one queue.
export type { Verdict } from "./actions.js";
export { onCreated, onTimer } from "./cloudFunctions.js";
export { describeError, type Env } from "./env.js";
export { jobWrite, runJob } from "./jobs.js";
export { resealed } from "./seal.js";
export { loaded, type Loaded } from "./storedUnit.js";
export { allPending, sweep, visitEach } from "./sweep.js";
export { transact, Transaction } from "./transaction.js";
export {
  LOST_JOB_MS,
  settleAction,
  sweepTransactions,
  upgradeGames,
  type Stored,
  type TransactionGame,
} from "./transactionGame.js";
export type { DocumentWakeup, ScheduleWakeup } from "./wakeup.js";

// For a process that keeps the documents and runs the triggers itself.
export { Alarms } from "./alarms.js";
export { collectionOf, comparing, lastId, narrowed, planCommit, type Change } from "./changes.js";
export { Dispatcher } from "./dispatcher.js";
export { EXPIRING } from "./project/indexes.js";
export { Lanes } from "./lanes.js";
export {
  contractOf,
  eventsFor,
  flattened,
  schedulesOf,
  servedBy,
  type ExportedTriggers,
  type TriggerEvent,
  type Triggers,
} from "./triggerTable.js";

// For tools that work on stored games.
export { auditUnit, type Audit } from "./audit.js";
export { firestoreStore } from "./firestoreStore.js";
export { liveEnv, runLive } from "./liveEnv.js";
export { readLog } from "./log.js";
export { outageWrites } from "./outage.js";
export { drainFor } from "./queue/drain.js";
export { readerOf, UPGRADE_NOTES } from "./upgrade.js";
export { decodeState, isOutdated, readState, sequenceOf, statePath } from "./stateDocument.js";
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
