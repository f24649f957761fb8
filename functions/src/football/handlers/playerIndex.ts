import { ok, show, type Filter, type Result } from "../../core/index.js";
import { Conflict, type Transaction } from "../../runtime/index.js";
import { heldBy, type Club } from "../club/club.js";
import { listingSchema, type Listing } from "../views/schemas.js";
import type { Search } from "../npc/buying.js";
import { worldPath } from "../paths.js";
import { refuse } from "../refusals.js";
import { needClub, type ClubBatch } from "./clubBatch.js";

const indexOf = (worldId: string): string => `${worldPath(worldId)}/players`;

/** Reads at most `size` entries, however large the world. */
export async function searchIndex(tx: Transaction, worldId: string, search: Search): Promise<Listing[]> {
  const { position, grade, fromKey, size } = search;
  const read = (spots: Filter, limit: number): ReturnType<Transaction["query"]> =>
    tx.query({
      collection: indexOf(worldId),
      where: [["position", "==", position], ["grade", "==", grade], spots],
      orderBy: [["spot", "asc"]],
      limit,
    });
  const onward = await read(["spot", ">=", fromKey], size);
  const fromStart = onward.length < size ? await read(["spot", "<", fromKey], size - onward.length) : [];
  // A damaged entry is passed over: one club's fault must not stop the others' scouts.
  return [...onward, ...fromStart].flatMap(({ data }) => listingSchema.safeParse(data).data ?? []);
}

/** The club that holds each of these players, in the same order. */
export async function findHolders(
  tx: Transaction,
  batch: ClubBatch,
  worldId: string,
  playerIds: readonly string[],
): Promise<Result<Club[]>> {
  const entries = await tx.getAll(playerIds.map((id) => `${indexOf(worldId)}/${id}`));
  const holders: Club[] = [];
  for (const [index, playerId] of playerIds.entries()) {
    const entry = entries[index];
    const unknown = refuse("no-such-player", `There is no player ${show(playerId)} in this world.`, {
      playerId,
    });
    if (!entry) return unknown;
    const holder = await needClub(batch, String(entry.data.holderId));
    if (!holder.ok) return holder;
    if (!heldBy(holder.value, playerId)) {
      // Either he moved between the two reads, or catching up has just retired him.
      if ((await tx.get(entry.path))?.version === entry.version) return unknown;
      throw new Conflict(`${entry.path} has changed`);
    }
    holders.push(holder.value);
  }
  return ok(holders);
}
