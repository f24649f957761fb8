/** `roundkeeper/football`: the formulas, under the default settings. Nothing here needs Firebase. */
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
export { footballWorldContract } from "./contract.js";
export { FOOTBALL_LIMITS } from "./limits.js";
