/** `roundkeeper/engine`: what a game's rules are written with. Nothing here needs Firebase. */
export {
  audienceOf,
  hostClaimOf,
  parseMove,
  type ActionContract,
  type Audience,
  type Contract,
  type DocumentContract,
  type Move,
  type Sender,
} from "./contract.js";
export {
  defineContract,
  defineGame,
  type Room,
  type Rules,
  type Seated,
  type SeatedContract,
  type SeatedMove,
} from "./defineGame.js";
export { firstDifference, isSame } from "./difference.js";
export {
  defineCustomGame,
  type CustomRules,
  type Deletion,
  type Erasure,
  type Fields,
  type Game,
  type Message,
  type Outcome,
  type Redaction,
  type StoredAction,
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
export { fullOrder, valueAt, type Filter, type Order, type Query } from "./query.js";
export { codeFor, randomFor, type Random } from "./random.js";
export { countAction, NO_RATE, rateSchema } from "./rate.js";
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
export type { Format, Settled, UnitType, Views } from "./unit.js";
export { sheet, type Cell, type Column, type Sheet, type WorkbookCell, type WorkbookTab } from "./dataset.js";
