import { MemoryBackend } from "../testing/index.js";
import { WorldDriver } from "../cli/football/driver.js";
import { resultOf } from "../client/receipt.js";
import { SHARDS_AT_ONCE } from "../functions/src/football/limits.js";
import { Meter } from "./meter.js";

export interface MeteredWorld {
  readonly backend: MemoryBackend;
  readonly world: WorldDriver;
  readonly meter: Meter;
}

/** A new world of NPC clubs on the in-memory store. Its first tick opens a transfer week. */
export async function meteredWorld(npcClubs: number, showNpcSquads = false): Promise<MeteredWorld> {
  const meter = new Meter();
  const backend = new MemoryBackend({ intercept: meter.around, callsAtOnce: SHARDS_AT_ONCE });
  return {
    backend,
    meter,
    world: await WorldDriver.create(
      backend,
      { name: "Bench", npcClubs, settings: { showNpcSquads } },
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
