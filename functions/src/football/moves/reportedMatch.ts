import { ok, show, type Result } from "../../core/index.js";
import type { MoveOf } from "../actions.js";
import { playerOf, type Club } from "../club/club.js";
import { post, type Decision } from "../club/events.js";
import { fitnessAfter } from "../club/team.js";
import { refuse } from "../refusals.js";

/** @param holders The club of each of the match's players, in the same order. */
export function tirePlayers(
  holders: readonly Club[],
  { matchId, players }: MoveOf<"reportMatch">["payload"],
): Result<Decision> {
  const tired = [];
  for (const [index, { playerId, minutes }] of players.entries()) {
    const club = holders[index];
    const player = club && playerOf(club, playerId);
    if (!player) return refuse("no-such-player", `Player ${show(playerId)} is a free agent.`, { playerId });
    tired.push({ playerId, fitness: fitnessAfter(club, player, minutes) });
  }
  const postings = [...new Set(holders)].map((club) =>
    post(club, {
      type: "matchPlayed",
      matchId,
      appearances: players.filter(({ playerId }) => playerOf(club, playerId)),
    }),
  );
  return ok({ postings, answer: ok({ players: tired }) });
}
