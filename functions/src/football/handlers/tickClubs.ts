import type { Query } from "../../core/index.js";
import {
  transact,
  Transaction,
  TransientError,
  type Doc,
  type Env,
  type Write,
} from "../../runtime/index.js";
import { seasonNumber, type GameDate } from "../clock/calendar.js";
import type { Club } from "../club/club.js";
import { clubUnit } from "../clubUnit/unit.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { worldPath } from "../paths.js";
import { tickClub, type WorldAt } from "./clubStore.js";
import type { Shard, StoredClub } from "./shard.js";

/**
 * A commit may have 10 MiB, index entries included, and an entry in the player index takes up to 15 KB. A season's
 * end changes them all, so clubs share a commit only until it has this many writes.
 */
export const WRITES_PER_COMMIT = 120;

/** Brings clubs up to the tick: many in one commit if it can, which is nearly always, and else one by one. */
export async function tickClubs(shard: Shard, clubs: readonly StoredClub[]): Promise<void> {
  const { env, world } = shard;
  for (const { state } of clubs)
    if (seasonNumber(state) < seasonNumber(world)) await prune(env, state, world);
  try {
    let together = new Transaction(env);
    for (const club of clubs) {
      tickClub(together, club, world);
      if (together.size < WRITES_PER_COMMIT && club !== clubs.at(-1)) continue;
      await together.commit();
      together = new Transaction(env);
    }
  } catch (error) {
    if (error instanceof TransientError) throw error;
    for (const { path, state } of clubs) {
      await shard.serve(state.id, () =>
        transact(env, async (tx) => tickClub(tx, await tx.load(clubUnit, path), world)),
      );
    }
  }
}

/** As a season begins, deletes a club's messages and ended offers from before the seasons that are kept. */
async function prune(env: Env, club: Club, world: WorldAt): Promise<void> {
  const firstKept = seasonNumber(world) - FOOTBALL_LIMITS.seasonsKept;
  if (firstKept <= 1) return;
  const { seasonsPerEra } = world.settings.calendar;
  const isOld = (date: GameDate): boolean => (date.era - 1) * seasonsPerEra + date.season < firstKept;
  // An offer never outlives its window, so one that was open until an old week has ended.
  for (const [name, field] of [
    ["messages", "date"],
    ["offers", "openUntil"],
  ] as const) {
    const query: Query = {
      collection: `${worldPath(world.id)}/${name}`,
      where: [["seat", "==", club.id]],
      limit: WRITES_PER_COMMIT,
    };
    let page: Doc[] = [];
    do {
      page = await transact(env, async (tx) => {
        const docs = await tx.query(query, page.at(-1));
        const old = docs.filter(({ data }) => isOld(data[field] as GameDate));
        tx.write(...old.map(({ path }): Write => ({ op: "delete", path })));
        return docs;
      });
    } while (page.length === WRITES_PER_COMMIT);
  }
}
