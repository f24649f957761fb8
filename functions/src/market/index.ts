/** `roundkeeper/market`: the rules, free of Firebase, the clock and the file system. */
export { referee, type Checked, type Problem } from "../core/index.js";
export {
  compareTreatments,
  type Analysis,
  type Comparison,
  type NamedEffect,
} from "./analysis/comparison.js";
export { isShare, MEASURES, tellingMeasures, type Measure } from "./analysis/measures.js";
export { CONTRASTS, type ContrastName, type Effect, type Estimate } from "./analysis/statistics.js";
export { IllegalBotMove } from "./bots/botTurns.js";
export { marketGameContract } from "./contract.js";
export type { ConsumerRound, Listing, ProducerRound } from "./documents.js";
export { marketExperimentContract } from "./experiment/contract.js";
export type { Design } from "./experiment/design.js";
export {
  cautionsAbout,
  describeTreatments,
  readExperimentFile,
  warningsAbout,
} from "./experiment/designChecks.js";
export type { ParticipantView } from "./experiment/documents.js";
export { redirectFor } from "./experiment/exits.js";
export { decimalsOf } from "./experiment/pay.js";
export { personKey } from "./experiment/participantId.js";
export { marketExperiment } from "./experiment/game.js";
export { isRight, type Question } from "./experiment/questions.js";
export { previewOf, quizOf } from "./experiment/texts.js";
export { batchOf, isOwed, type PaidRow } from "./export/bonuses.js";
export { marketSheets } from "./export/marketSheets.js";
export { pilotStudy } from "./simulation/pilot.js";
export { readMarket, readStudy, studySheets, type StudyTranscript } from "./export/study.js";
export { readGameFile, type GameFile } from "./file/gameFile.js";
export { playMarket } from "./file/playMarket.js";
export { resultsOf, type MarketResults } from "./file/results.js";
export { creationOf, movesIn, type ScriptedMove } from "./file/script.js";
export { marketGame } from "./game.js";
export { MARKET_LIMITS } from "./limits.js";
export type { Market } from "./market.js";
export type { MarketTranscript } from "./transcript.js";
export { settingsFrom, SWITCHES, type Settings } from "./settings.js";
export type { OwnBot } from "./simulation/ownBot.js";
export { varied } from "./simulation/variation.js";
export {
  marketsToPlay,
  planStudy,
  workOfMarkets,
  type PlanOptions,
  type StudyPlan,
} from "./simulation/planStudy.js";
export { simulateMarket, type Simulation, type SimulationOptions } from "./simulation/simulateMarket.js";
export { stageAfter, type Stage } from "./stage.js";
