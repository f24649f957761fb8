import { z } from "zod";
import { ok, type Refused, type Result } from "../../core/index.js";
import { seasonNumber } from "../clock/calendar.js";
import { contractLength } from "../players/contractLength.js";
import type { Player } from "../players/player.js";
import { teamRating } from "../players/rating.js";
import { calculateExpectedSalary } from "../players/salary.js";
import { refuse } from "../refusals.js";
import { shortFee } from "./fee.js";
import { closeOffersFor } from "./openOffers.js";
import type { Club } from "./club.js";
import { post, type Posting } from "./events.js";
import { releaseCost, whyNotAsShown } from "./finances.js";
import { contractFor, type PlayerContract, type SquadPlayer } from "./squadPlayer.js";
import { whyNeeded } from "./squadRules.js";

export function salaryExpectedAt(club: Club, player: Pick<Player, "overall" | "age">): number {
  return calculateExpectedSalary(player, teamRating(club.players), club.settings.players);
}

/** A contract from this season on, of the length that suits his age and rating. */
export function newContract(
  club: Club,
  player: Player,
  salary = salaryExpectedAt(club, player),
): PlayerContract {
  return contractFor(contractLength(player, club.settings.players), salary, club);
}

/** This season included. */
export function seasonsLeft(club: Club, contract: PlayerContract): number {
  return contract.lastSeason - seasonNumber(club) + 1;
}

function isRenewable(club: Club, player: SquadPlayer): boolean {
  return seasonsLeft(club, player.contract) <= club.settings.squad.renewalSeasons;
}

export const renewalSchema = z.object({
  salary: z.int(),
  fewestSeasons: z.int(),
  mostSeasons: z.int(),
  usualSeasons: z
    .int()
    .describe("What `renew` gives if it names none. All three count from after this season"),
});

/** The terms on which he would renew, or null while it is too early. */
export function renewalFor(club: Club, player: SquadPlayer): z.infer<typeof renewalSchema> | null {
  if (!isRenewable(club, player)) return null;
  const fewestSeasons = seasonsLeft(club, player.contract);
  return {
    salary: salaryExpectedAt(club, player),
    fewestSeasons,
    mostSeasons: club.settings.players.contract.longest,
    usualSeasons: Math.max(fewestSeasons, contractLength(player, club.settings.players)),
  };
}

export function renew(
  club: Club,
  player: SquadPlayer,
  seasons?: number,
  shownSalary?: number,
): Result<Posting[]> {
  const { name } = player;
  const terms = renewalFor(club, player);
  if (!terms) {
    const left = seasonsLeft(club, player.contract);
    const text = `${name}'s contract has ${left} seasons to run; it is too early to renew.`;
    return refuse("cannot-renew", text, { player: name, seasonsLeft: left });
  }
  const { salary, fewestSeasons, mostSeasons } = terms;
  const more = seasons ?? terms.usualSeasons;
  if (more < fewestSeasons || more > mostSeasons) {
    const text = `${name} can sign for ${fewestSeasons} to ${mostSeasons} more seasons, not ${more}.`;
    return refuse("cannot-renew", text, { player: name, fewestSeasons, mostSeasons, seasons: more });
  }
  const contract = contractFor(more + 1, salary, club);
  return (
    whyNotAsShown(shownSalary, salary) ?? ok([post(club, { type: "renewed", playerId: player.id, contract })])
  );
}

export function whyCannotRelease(club: Club, player: SquadPlayer): Refused | undefined {
  const amount = releaseCost(club, player);
  const needed = whyNeeded(club, player);
  if (needed || amount <= club.cash) return needed;
  const text = `Paying off ${player.name} costs ${shortFee(amount)}, and ${club.name} have ${shortFee(club.cash)}.`;
  return refuse("not-enough-cash", text, { club: club.name, player: player.name, amount, cash: club.cash });
}

export function release(club: Club, player: SquadPlayer): Result<Posting[]> {
  return (
    whyCannotRelease(club, player) ??
    ok([
      ...closeOffersFor(club, player.id, `${player.name} has been released.`),
      post(club, { type: "released", playerId: player.id, cost: releaseCost(club, player) }),
    ])
  );
}
