import { pendingUnder, visitEach, type Env } from "../../runtime/index.js";
import { WORLDS } from "../paths.js";
import { settleFootballAction } from "./actions.js";
import { endFinishedPhases } from "./clock.js";
import { runFootballJob } from "./jobs.js";

/** Makes up for lost events. A lost `onFootballTick` needs nothing: the next one catches up. */
export async function sweepWorlds(env: Env): Promise<void> {
  await visitEach(env, pendingUnder(env, WORLDS, "actions"), (path) => settleFootballAction(env, path));
  await visitEach(env, pendingUnder(env, WORLDS, "jobs"), (path) => runFootballJob(env, path));
  await endFinishedPhases(env);
}
