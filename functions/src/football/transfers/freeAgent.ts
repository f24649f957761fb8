import { ok, type Result } from "../../core/index.js";
import type { Club } from "../club/club.js";
import { salaryExpectedAt } from "../club/contracts.js";
import { post, type Posting } from "../club/events.js";
import { refuse } from "../refusals.js";
import { whyCannotSign } from "./buyerChecks.js";
import { signing } from "./registration.js";

/** @param holder The club that let him go. */
export function signFreeAgent(club: Club, holder: Club, playerId: string): Result<Posting[]> {
  const player = holder.freeAgents.find(({ id }) => id === playerId);
  if (!player) return refuse("no-such-player", `This player is no free agent: he plays for ${holder.name}.`);
  if (holder.id === club.id)
    return refuse("own-player", `${player.name} will not rejoin the club that let him go.`);
  const salary = salaryExpectedAt(club, player);
  const rested = { ...player, fitness: club.settings.fitness.cap };
  return (
    whyCannotSign(club, player, 0, salary) ??
    ok([post(holder, { type: "freeAgentLeft", playerId }), signing(club, rested, { fee: 0, salary })])
  );
}
