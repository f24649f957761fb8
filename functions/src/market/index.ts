/** `roundkeeper/market`: the rules, free of Firebase, the clock and the file system. */
export { referee, type Checked, type Problem } from "../core/index.js";
export { marketGameContract } from "./contract.js";
export type { ConsumerRound, Listing, ProducerRound } from "./documents.js";
export { marketExperimentContract } from "./experiment/contract.js";
export type { Design } from "./experiment/design.js";
export { readExperimentFile } from "./experiment/experimentFile.js";
export { marketExperiment } from "./experiment/game.js";
export { playMarket } from "./file/playMarket.js";
export type { MarketResults } from "./file/results.js";
export { marketGame } from "./game.js";
export { MARKET_LIMITS } from "./limits.js";
export type { Market } from "./market.js";
export type { MarketRecord } from "./record.js";
export { settingsFrom, type Settings } from "./settings.js";
export { simulateMarket, type Simulation, type SimulationOptions } from "./simulation/simulateMarket.js";
export { stageAfter, type Stage } from "./stage.js";
