import { ok, required, show } from "../../core/index.js";
import type { Transaction, Verdict } from "../../runtime/index.js";
import type { MoveOf } from "../actions.js";
import { playerOf } from "../club/club.js";
import { post } from "../club/events.js";
import { worldPath } from "../paths.js";
import { refuse } from "../refusals.js";
import type { World } from "../world/world.js";
import { ClubBatch } from "./clubBatch.js";
import { findHolders } from "./playerIndex.js";

/** Tires every player or none. The document created for the match id is what makes it count once. */
export async function settleMatch(
  tx: Transaction,
  world: World,
  { id, payload }: MoveOf<"reportMatch">,
): Promise<Verdict> {
  const { matchId, players } = payload;
  const path = `${worldPath(world.id)}/matches/${matchId}`;
  if (await tx.get(path))
    return refuse("already-reported", `Match ${show(matchId)} has been counted already.`, { matchId });

  const batch = new ClubBatch(tx, world);
  const holders = await findHolders(
    tx,
    batch,
    world.id,
    players.map(({ playerId }) => playerId),
  );
  if (!holders.ok) return holders;
  const clubs = [...new Set(holders.value)];
  const clubless = players.find(({ playerId }) => clubs.every((club) => !playerOf(club, playerId)));
  if (clubless)
    return refuse("no-such-player", `Player ${show(clubless.playerId)} is a free agent.`, {
      playerId: clubless.playerId,
    });

  const fitnessAfter = [];
  for (const club of clubs) {
    const appearances = players.filter(({ playerId }) => playerOf(club, playerId));
    await batch.post([post(club, { type: "matchPlayed", matchId, appearances })]);
    const tired = required(await batch.open(club.id), "club");
    for (const { playerId } of appearances) {
      fitnessAfter.push({ playerId, fitness: required(playerOf(tired, playerId), "player").fitness });
    }
  }
  batch.save();
  tx.write({ op: "create", path, data: { actionId: id, tick: world.tick } });
  return ok({ players: fitnessAfter });
}
