import type { Query } from "../../core/index.js";
import type { Loaded, Transaction } from "../../runtime/index.js";
import type { Club } from "../club/club.js";
import type { LoggedClubEvent } from "../club/events.js";
import { shardRange } from "../club/shardKey.js";
import { clubUnit } from "../club/unit.js";
import { clubPath } from "../paths.js";

/** `world` and `spot` lie beside the body, where a shard's query can see them. */
export function saveClub(
  tx: Transaction,
  stored: Loaded<Club, LoggedClubEvent>,
  club: Club,
  events: readonly LoggedClubEvent[],
): void {
  tx.save(stored, club, events, { world: club.worldId, spot: club.spot });
}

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
  saveClub(tx, nothingYet, club, [{ type: "founded", club }]);
}
