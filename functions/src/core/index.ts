/** `roundkeeper/engine`: what a game's rules are written with. Nothing here needs Firebase. */
export { parseMove, type Audience, type Contract, type DocumentContract, type Move } from "./contract.js";
export { sheet, type Cell, type Column, type Sheet, type WorkbookCell, type WorkbookTab } from "./dataset.js";
export { firstDifference, isSame } from "./difference.js";
export type { Fields, Game, Message, Outcome, Timer } from "./game.js";
export { compareText, idSchema, nameSchema } from "./ids.js";
export { SERVER, type Action, type Data, type FieldChange, type Input, type Times } from "./input.js";
export { LIMITS } from "./limits.js";
export { joinCodeFor, joinCodeSchema, joinCodeViews, memberSchema, typedCodeSchema } from "./membership.js";
export { formatAmount, percentOf, sumOf } from "./money.js";
export { check, describeProblem, placeOf, show, suggestion, type Checked, type Problem } from "./problems.js";
export type { Filter, Order, Query } from "./query.js";
export { codeFor, randomFor, type Random } from "./random.js";
export { countAction, NO_RATE, rateSchema } from "./rate.js";
export { referee, unitOf } from "./referee.js";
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
export type { UnitType, Views } from "./unit.js";
