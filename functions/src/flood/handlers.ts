import { drain, drainFor, parentOf, sweep, type Env } from "../runtime/index.js";
import { floodScenario } from "./library/game.js";
import { floodTable } from "./table/game.js";
import { floodWorkshop } from "./workshop/game.js";

type Handler = (env: Env, path: string) => Promise<void>;

export const settleDice: Handler = (env, roundPath) => drain(env, floodTable, parentOf(roundPath));
export const settleTableAction: Handler = (env, path) => drainFor(env, floodTable, path);
export const settleWorkshopAction: Handler = (env, path) => drainFor(env, floodWorkshop, path);
export const settleScenarioAction: Handler = (env, path) => drainFor(env, floodScenario, path);

export async function sweepAll(env: Env): Promise<void> {
  await sweep(env, floodScenario);
  await sweep(env, floodWorkshop);
  await sweep(env, floodTable);
}
