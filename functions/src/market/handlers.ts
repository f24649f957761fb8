import { drain, drainFor, sweep, type Env } from "../runtime/index.js";
import { marketExperiment } from "./experiment/game.js";
import { marketGame } from "./game.js";

export const settleStage = (env: Env, gamePath: string): Promise<void> => drain(env, marketGame, gamePath);

export const settleMarketAction = (env: Env, path: string): Promise<void> => drainFor(env, marketGame, path);

export const settleExperimentAction = (env: Env, path: string): Promise<void> =>
  drainFor(env, marketExperiment, path);

export async function sweepAll(env: Env): Promise<void> {
  await Promise.all([sweep(env, marketGame), sweep(env, marketExperiment)]);
}
