/** The match rule: pick each side with `pickTeam`, then hand both sheets to `playMatch`. */
export { playMatch } from "./playMatch.js";
export {
  matchReportSchema,
  type MatchEvent,
  type MatchReport,
  type Performance,
  type SideReport,
} from "./report.js";
export { defaultMatchSettings, matchSettingsSchema, type MatchSettings } from "./settings.js";
export { strengthsOf, strengthsSchema, type Strengths } from "./strengths.js";
export {
  automaticTactics,
  FORMATION_NAMES,
  FORMATIONS,
  formationSchema,
  STYLES,
  tacticsSchema,
  type Formation,
  type Tactics,
} from "./tactics.js";
export { pickTeam, teamSheetSchema, type Candidate, type TeamSheet } from "./teamSheet.js";
