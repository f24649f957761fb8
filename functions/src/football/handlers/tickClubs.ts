import { TransientError, transact, Transaction, type Loaded } from "../../runtime/index.js";
import { nextOpening } from "../clock/calendar.js";
import { catchUp } from "../club/catchUp.js";
import type { Club } from "../club/club.js";
import type { LoggedClubEvent } from "../club/events.js";
import { clubUnit } from "../club/unit.js";
import { saveClub } from "./clubStore.js";
import type { Shard, StoredClub } from "./shard.js";

/** A new week is logged. Recovery alone is not, and a squad that needs none is not written at all. */
function tickClub(tx: Transaction, stored: Loaded<Club, LoggedClubEvent>, tick: number): void {
  const before = stored.state;
  if (!before) return;
  if (nextOpening(before) <= tick) {
    const event = { type: "caughtUp", tick } as const;
    return saveClub(tx, stored, clubUnit.evolve(before, event), [event]);
  }
  const after = catchUp(before, tick);
  if (after.players !== before.players) saveClub(tx, stored, after, []);
}

/** Brings clubs up to the tick: all in one commit if it can, which is nearly always, and else one by one. */
export async function tickClubs(shard: Shard, clubs: readonly StoredClub[]): Promise<void> {
  const { env, world } = shard;
  try {
    const together = new Transaction(env);
    for (const club of clubs) tickClub(together, club, world.tick);
    await together.commit();
  } catch (error) {
    if (error instanceof TransientError) throw error;
    for (const { path, state } of clubs) {
      await shard.serve(state.id, () =>
        transact(env, async (tx) => tickClub(tx, await tx.load(clubUnit, path), world.tick)),
      );
    }
  }
}
