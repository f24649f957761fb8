import { jobWrite, type Loaded, type Transaction } from "../../runtime/index.js";
import { worldPath } from "../paths.js";
import type { WorldEvent } from "../world/events.js";
import { jobsOf } from "../world/phases.js";
import { worldUnit } from "../world/unit.js";
import type { World } from "../world/world.js";

export type StoredWorld = Loaded<World, WorldEvent>;

export function loadWorld(tx: Transaction, worldId: string): Promise<StoredWorld> {
  return tx.load(worldUnit, worldPath(worldId));
}

export const jobPath = (worldId: string, jobId: string): string => `${worldPath(worldId)}/jobs/${jobId}`;

/** Applies an event. If it begins a phase, that phase's jobs are created in the same commit. */
export function changeWorld(tx: Transaction, stored: StoredWorld, event: WorldEvent): World {
  const world = worldUnit.evolve(stored.state, event);
  tx.save(stored, world, [event]);
  const alreadyOut = stored.state && jobsOf(stored.state);
  for (const [id, job] of jobsOf(world)) {
    if (!alreadyOut?.has(id)) tx.write(jobWrite(jobPath(world.id, id), job, tx.env.now()));
  }
  return world;
}
