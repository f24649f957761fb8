import type { Transaction, Verdict } from "../../runtime/index.js";
import type { MoveOf } from "../actions.js";
import { tirePlayers } from "../moves/reportedMatch.js";
import { alreadyReported } from "../league/matchday.js";
import { worldPath } from "../paths.js";
import type { World } from "../world/world.js";
import { carryOut, ClubBatch } from "./clubBatch.js";
import { findHolders } from "./playerIndex.js";

/** Tires every player or none. The document created for the match id is what makes it count once. */
export async function settleMatch(
  tx: Transaction,
  world: World,
  { id, payload }: MoveOf<"reportMatch">,
): Promise<Verdict> {
  const { matchId, players } = payload;
  const path = `${worldPath(world.id)}/matches/${matchId}`;
  if (await tx.get(path)) return alreadyReported(matchId);
  const batch = new ClubBatch(tx, world);
  const holders = await findHolders(
    tx,
    batch,
    world.id,
    players.map(({ playerId }) => playerId),
  );
  const verdict = await carryOut(batch, holders.ok ? tirePlayers(holders.value, payload) : holders);
  if (verdict.ok) tx.write({ op: "create", path, data: { actionId: id, tick: world.tick } });
  return verdict;
}
