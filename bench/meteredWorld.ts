import { MemoryBackend } from "../testing/index.js";
import { WorldDriver } from "../cli/football/driver.js";
import { resultOf, type FootballWorldContract, type Payload } from "../client/index.js";
import { onFootballJob } from "../functions/src/index.js";
import { Meter } from "./meter.js";

export interface MeteredWorld {
  readonly backend: MemoryBackend;
  readonly world: WorldDriver;
  readonly meter: Meter;
}

const SHARDS_AT_ONCE = (onFootballJob as unknown as { __endpoint: { concurrency: number } }).__endpoint
  .concurrency;

/** A league whose transfer window is shut, with just enough weeks left that each after the first is a matchday. */
export const IN_SEASON = { league: true, calendar: { firstWeek: 13 } };

/** A new world of NPC clubs on the in-memory store. By default it has no league, and its first tick opens a transfer week. */
export async function meteredWorld(
  npcClubs: number,
  settings: Payload<FootballWorldContract, "create">["settings"] = {},
): Promise<MeteredWorld> {
  const meter = new Meter();
  const backend = new MemoryBackend({ intercept: meter.around, callsAtOnce: SHARDS_AT_ONCE });
  return {
    backend,
    meter,
    world: await WorldDriver.create(
      backend,
      { name: "Bench", npcClubs, settings: { league: false, ...settings } },
      "bench",
    ),
  };
}

/** Eleven players of every club play a whole match. */
export async function tireSquads({ backend, world }: MeteredWorld, round: number): Promise<void> {
  const clubs = backend.store.find({ collection: `${world.path}/clubs` });
  for (let i = 0; i < clubs.length; i += 2) {
    const players = clubs
      .slice(i, i + 2)
      .flatMap(({ id }) =>
        backend.store.find({ collection: `${world.path}/players`, where: [["clubId", "==", id]], limit: 11 }),
      )
      .map(({ id }) => ({ playerId: id, minutes: 90 }));
    await resultOf(world.operator.act("reportMatch", { matchId: `${round}-${i}`, players }));
  }
}
