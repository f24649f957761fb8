import type { Query } from "../../core/index.js";
import { isOutdated, type Loaded, type Transaction } from "../../runtime/index.js";
import { nextOpening } from "../clock/calendar.js";
import { catchUp } from "../clubUnit/catchUp.js";
import { type Club } from "../club/club.js";
import type { CaughtUp, LoggedClubEvent } from "../club/events.js";
import { shardRange } from "../club/shardKey.js";
import { clubUnit } from "../clubUnit/unit.js";
import { clubPath } from "../paths.js";
import type { World } from "../world/world.js";

/** The state documents of one shard's clubs. */
export function shardQuery(worldId: string, shard: number, shards: number): Query {
  const { from, to } = shardRange(shard, shards);
  return {
    collection: "state",
    group: true,
    where: [
      ["world", "==", worldId],
      ["spot", ">=", from],
      ["spot", "<", to],
    ],
    orderBy: [["spot", "asc"]],
  };
}

export function saveNewClub(tx: Transaction, club: Club): void {
  const nothingYet = {
    type: clubUnit,
    path: clubPath(club.worldId, club.id),
    doc: undefined,
    state: undefined,
  };
  tx.save(nothingYet, club, [{ type: "founded", club }]);
}

/** A world at the tick that a transaction works in. */
export type WorldAt = Pick<World, "id" | "tick" | "settings">;

const lacksLeague = (club: Club, world: WorldAt): boolean =>
  !club.settings.league && Boolean(world.settings.league);

/** Whether catching up would bring a club more than recovery: a new week, its world's league, or an upgrade. */
export function isBehind({ state: club, doc }: Loaded<Club, LoggedClubEvent>, world: WorldAt): boolean {
  return (
    club !== undefined &&
    (nextOpening(club) <= world.tick || lacksLeague(club, world) || isOutdated(clubUnit, doc))
  );
}

export function caughtUp(club: Club, world: WorldAt, order?: number): CaughtUp {
  const league = lacksLeague(club, world) ? world.settings.league : null;
  return {
    type: "caughtUp",
    tick: world.tick,
    ...(order !== undefined && { order }),
    ...(league && { league }),
  };
}

/** A new week is logged. Recovery alone is not, and a squad that needs none is not written at all. */
export function tickClub(tx: Transaction, stored: Loaded<Club, LoggedClubEvent>, world: WorldAt): void {
  const before = stored.state;
  if (!before || before.tick > world.tick) return;
  if (isBehind(stored, world)) {
    const event = caughtUp(before, world);
    return tx.save(stored, clubUnit.evolve(before, event), [event]);
  }
  const after = catchUp(before, world.tick);
  if (after.players !== before.players) tx.save(stored, after, []);
}
