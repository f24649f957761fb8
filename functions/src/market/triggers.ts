import { isSame } from "../core/index.js";
import { gameTriggers, sweepTrigger, type GameLoader } from "../runtime/index.js";

const market: GameLoader = async () => (await import("./game.js")).marketGame;
const experiment: GameLoader = async () => (await import("./experiment/game.js")).marketExperiment;

export const { onFields: onStageEnded, onAction: onMarketAction } = gameTriggers(
  "marketGames/{gameId}",
  market,
  {
    when: ({ stage, openStage }) => !isSame(stage, openStage),
  },
);
export const onMarketExperimentAction = gameTriggers("marketExperiments/{experimentId}", experiment).onAction;
export const sweepMarket = sweepTrigger(market, experiment);
