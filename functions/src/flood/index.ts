/** `roundkeeper/flood`: the flood game's pure rules. Nothing here needs Firebase. */

export { HAZARDS, type ByHazard, type Hazard } from "./hazard.js";
export { FLOOD_LIMITS } from "./limits.js";

export { checkScenario } from "./scenario/check.js";
export type { Scenario } from "./scenario/schema.js";
export { checkGameFile } from "./gameFile/check.js";
export { playTable, type PlayedTable } from "./gameFile/play.js";
export type { GameFile, RecordedRound, RecordedTable } from "./gameFile/schema.js";

export type { Board } from "./round/board.js";
export type { Line } from "./round/ledger.js";
export { financingOf } from "./round/market.js";
export { measurePrice } from "./round/measures.js";
export { withBasket, withDice, withoutMove, withPurchase, withSale } from "./settlement/moves.js";
export {
  houseResult,
  houseResultSchema,
  nextRound,
  playerResult,
  playerResultSchema,
  settle,
  type HouseResult,
  type PlayerResult,
  type Settlement,
} from "./settlement/settle.js";
export { firstRound, withPlayer, type Dice, type Round } from "./round/round.js";

export { assessHouse, type Assessment } from "./dice/assessment.js";
export { billFor, damageFrom, type Bill, type Damage, type Protection } from "./dice/damage.js";
export { explain, storyOf, type Explanation } from "./dice/explanation.js";
export { riskOf, type Risk } from "./dice/risk.js";

export type { Step } from "./table/state.js";
export { floodTable } from "./table/game.js";
export { floodScenario } from "./library/game.js";
export { floodWorkshop } from "./workshop/game.js";
export { floodGroupContract } from "./table/contract.js";
export { floodScenarioContract } from "./library/contract.js";
export { floodWorkshopContract } from "./workshop/contract.js";
export { floodDataset, type FloodDataset } from "./export/dataset.js";
export { readTable, readTables, type RoundTranscript, type TableTranscript } from "./export/transcript.js";
export { distinctlyNamed, pooledDataset, type NamedWorkshop } from "./export/pooling.js";
export { transcriptsOfFile } from "./export/replay.js";
export { answersOf, basketsOf, newPlayersOf } from "./gameFile/moves.js";
export { outlineOf, USUAL_PLAYERS, type Doubt, type Outline } from "./simulate/outline.js";
export { balanceOf, workOfGame, type Balance } from "./simulate/balance.js";
export { BOTS, type Bot } from "./simulate/bots.js";
