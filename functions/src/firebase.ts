/** `roundkeeper/firebase`: a game's Cloud Functions, security rules and indexes. docs/api.md describes each. */
export {
  auditUnit,
  firestoreStore,
  gameTriggers,
  indexFile,
  securityRules,
  sweepTrigger,
  type Audit,
  type FieldsTrigger,
  type GameLoader,
  type GameTriggers,
  type IndexFile,
  type Store,
} from "./runtime/index.js";
