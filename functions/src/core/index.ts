/** The pure engine, for the rest of the project. ../engine.ts has the part that the package exports. */
export { isAllowed, pathOf, ROLES, type Request, type Role, type User } from "./access.js";
export {
  audienceOf,
  hostClaimOf,
  parseMove,
  type Audience,
  type Contract,
  type DocumentContract,
  type Move,
} from "./contract.js";
export { defineContract, type SeatedContract } from "./defineContract.js";
export {
  definitionsOf,
  describeGame,
  jsonSchemaOf,
  publicActions,
  schemaFile,
  type GameDescription,
  type JsonSchema,
} from "./description.js";
export { defineGame, type Room, type Rules, type Seated, type SeatedMove } from "./defineGame.js";
export { firstDifference, isSame } from "./difference.js";
export {
  defineCustomGame,
  type Erasure,
  type Fields,
  type Game,
  type Outcome,
  type Ruling,
  type Timer,
} from "./game.js";
export { compareText, idSchema, nameSchema } from "./ids.js";
export { SERVER, type Action, type Data, type FieldChange, type Input, type Times } from "./input.js";
export { LIMITS } from "./limits.js";
export {
  hostMember,
  joinCodeFor,
  joinCodeSchema,
  joinCodeViews,
  memberSchema,
  memberViews,
  typedCodeSchema,
  unlessSentBy,
  withHost,
  type Code,
  type Member,
} from "./membership.js";
export { formatAmount, percentOf, sumOf } from "./money.js";
export { check, describeProblem, placeOf, show, suggestion, type Checked, type Problem } from "./problems.js";
export { compareValues, fullOrder, matches, valueAt, type Filter, type Order, type Query } from "./query.js";
export { codeFor, randomFor, type Random } from "./random.js";
export { getRecords, recordsInHand, recordsSchema, withRecords, type Records } from "./records.js";
export { engineActions, referee, unitOf, type AnyGame } from "./referee.js";
export {
  commonRefusals,
  ok,
  refusalSchema,
  refuser,
  required,
  type Refusal,
  type Refused,
  type Result,
} from "./result.js";
export type { Player } from "./roster.js";
export { seatActions, withNewCode, type Seats } from "./seating.js";
export type { Adoption, Message, UnitType, Views } from "./unit.js";
export {
  sheet,
  type Cell,
  type Column,
  type Dataset,
  type Reader,
  type Sheet,
  type WorkbookCell,
  type WorkbookTab,
} from "./dataset.js";
