/** The match rule: pick each side with `pickTeam`, then hand both sheets to `playMatch`. */
export { playMatch } from "./playMatch.js";
export { matchReportSchema, type MatchReport, type SideReport } from "./report.js";
export { defaultMatchSettings, matchSettingsSchema } from "./settings.js";
export { strengthsOf, strengthsSchema } from "./strengths.js";
export {
  automaticTactics,
  FORMATION_NAMES,
  FORMATIONS,
  STYLES,
  tacticsSchema,
  type Tactics,
} from "./tactics.js";
export { pickTeam, teamSheetSchema, type Candidate, type TeamSheet } from "./teamSheet.js";
