/** `roundkeeper/football`. Nothing here needs Firebase. */

// The formulas, under the default settings.
export {
  applyRecovery,
  calculateExpectedSalary,
  calculateSalary,
  playerValue,
  recoverFitness,
  recoveryBase,
  roundOfferAmount,
  shortenFee,
  transferActivityLevel,
} from "./defaultRules.js";
export { checkClubName, type NameCheck } from "./names/checkName.js";
export { NATIONS, type Nation } from "./names/nation.js";
export { POSITIONS, type Position } from "./players/position.js";

// What an app reads and sends.
export { footballWorldContract } from "./contract.js";
export { FOOTBALL_LIMITS } from "./limits.js";
export { describeDate } from "./clock/calendar.js";
export type { ClubView, FinancesView, Listing, OfferView, SquadView } from "./views/schemas.js";
export type { DivisionView, FixturesView, Honours, MatchResult } from "./league/schemas.js";
export { SEED_WARNING, type WorldPlan } from "./world/plan.js";
export type { WorldView } from "./world/viewSchemas.js";

// Whole jobs, for commands and operators' screens.
export { simulateWorld, type CareerSeason, type Simulation } from "./simulation/simulateWorld.js";
export type { Script } from "./simulation/chairmen.js";
export { worldSheets, type WorldTranscript } from "./worldSheets.js";

// The stored units, for `audit`.
export { clubUnit } from "./clubUnit/unit.js";
export { divisionUnit } from "./league/unit.js";
export { worldUnit } from "./world/unit.js";
