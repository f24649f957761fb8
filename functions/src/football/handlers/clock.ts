import type { Filter } from "../../core/index.js";
import { allDocs, transact, visitEach, type Doc, type Env } from "../../runtime/index.js";
import { worldPath, WORLDS } from "../paths.js";
import { daysOverdue, nextTickAt } from "../world/clock.js";
import type { WorldEvent } from "../world/events.js";
import { jobsOf, tallySchema, totalOf } from "../world/phases.js";
import { changeWorld, jobPath, loadWorld } from "./worldStore.js";

async function worldsWhere(env: Env, filter: Filter): Promise<string[]> {
  const [field, operator] = filter;
  const orderBy = operator === "==" ? [] : [[field, "asc"] as const];
  return (await allDocs(env.store, { collection: WORLDS, where: [filter], orderBy })).map(({ id }) => id);
}

/** Begins the ticks that were due by `scheduleTime`, so a run that comes late or twice changes nothing. */
export async function tickWorlds(env: Env, scheduleTime: number): Promise<void> {
  await visitEach(env, await worldsWhere(env, ["nextTickAt", "<=", scheduleTime]), (worldId) =>
    transact(env, async (tx) => {
      const stored = await loadWorld(tx, worldId);
      const isDue = stored.state && !stored.state.paused && nextTickAt(stored.state) <= scheduleTime;
      if (isDue) changeWorld(tx, stored, { type: "timePassed", scheduleTime });
    }),
  );
}

/** Nobody could play while the server was down, so the whole days that a world has missed are not caught up. */
export async function giveDaysBack(env: Env, until: number): Promise<void> {
  await visitEach(env, await worldsWhere(env, ["nextTickAt", "<=", until]), (worldId) =>
    transact(env, async (tx) => {
      const stored = await loadWorld(tx, worldId);
      const days = stored.state ? daysOverdue(stored.state, until) : 0;
      if (days > 0) changeWorld(tx, stored, { type: "postponed", days });
    }),
  );
}

function outcomeOf(jobs: readonly (Doc | undefined)[]): WorldEvent {
  const failed = jobs.find((job) => job?.data.status === "failed");
  if (failed) return { type: "phaseFailed", failure: `Job ${failed.id}: ${String(failed.data.error)}` };
  // Only finished jobs are ever deleted.
  return { type: "phaseEnded", ...totalOf(jobs.map((job) => tallySchema.parse(job?.data ?? {}))) };
}

/**
 * Ends the phase in hand if none of its jobs is pending. Every job asks after its own commit, so the last of them
 * sees all the others done; and as the world is saved on condition, only one of those who see that ends the phase.
 */
export function endPhaseIfDone(env: Env, worldId: string): Promise<void> {
  return transact(env, async (tx) => {
    const stored = await loadWorld(tx, worldId);
    if (!stored.state?.run || stored.state.run.failure) return;
    const where: Filter[] = [["status", "==", "pending"]];
    const pending = await tx.query({ collection: `${worldPath(worldId)}/jobs`, where, limit: 1 });
    if (pending.length > 0) return;
    const jobs = await tx.getAll([...jobsOf(stored.state).keys()].map((id) => jobPath(worldId, id)));
    changeWorld(tx, stored, outcomeOf(jobs));
  });
}

/** Makes up for a handler that died between finishing the last job and ending the phase. */
export async function endFinishedPhases(env: Env): Promise<void> {
  await visitEach(env, await worldsWhere(env, ["busy", "==", true]), (worldId) =>
    endPhaseIfDone(env, worldId),
  );
}
