import { isSame } from "../core/index.js";
import { onCreated, onTimer, onWritten } from "../runtime/index.js";

const handlers = () => import("./handlers.js");

/** The host wrote `stage`. The server's own writes leave it equal to `openStage`, and wake nothing. */
export const onStageEnded = onWritten({
  document: "marketGames/{gameId}",
  when: ({ stage, openStage }) => !isSame(stage, openStage),
  run: async (env, path) => (await handlers()).settleStage(env, path),
});

export const onMarketAction = onCreated({
  document: "marketGames/{gameId}/actions/{actionId}",
  run: async (env, path) => (await handlers()).settleMarketAction(env, path),
});

export const onMarketExperimentAction = onCreated({
  document: "marketExperiments/{experimentId}/actions/{actionId}",
  run: async (env, path) => (await handlers()).settleExperimentAction(env, path),
});

/** Makes up for lost events, and ends the stages and waits that no phone is watching. */
export const sweepMarket = onTimer({
  everyMinutes: 1,
  run: async (env) => (await handlers()).sweepAll(env),
});
