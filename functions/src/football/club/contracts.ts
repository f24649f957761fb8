import { ok, type Result } from "../../core/index.js";
import { seasonNumber } from "../clock/calendar.js";
import { contractLength } from "../players/contractLength.js";
import type { Player } from "../players/player.js";
import { teamRating } from "../players/rating.js";
import { calculateExpectedSalary } from "../players/salary.js";
import { refuse } from "../refusals.js";
import { closeOffersFor } from "../transfers/openOffers.js";
import { shortFee } from "../transfers/fee.js";
import type { Club } from "./club.js";
import { post, type Posting } from "./events.js";
import { releaseCost } from "./finances.js";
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

export function isRenewable(club: Club, player: SquadPlayer): boolean {
  return seasonsLeft(club, player.contract) <= club.settings.squad.renewalSeasons;
}

/** @param seasons How many after this one. */
export function renew(club: Club, player: SquadPlayer, seasons?: number): Result<Posting[]> {
  const left = seasonsLeft(club, player.contract);
  const { longest } = club.settings.players.contract;
  if (!isRenewable(club, player)) {
    return refuse(
      "cannot-renew",
      `${player.name}'s contract has ${left} seasons to run; it is too early to renew.`,
    );
  }
  const more = seasons ?? Math.max(left, contractLength(player, club.settings.players));
  if (more < left || more > longest) {
    return refuse(
      "cannot-renew",
      `${player.name} can sign for ${left} to ${longest} more seasons, not ${more}.`,
    );
  }
  const contract = contractFor(more + 1, salaryExpectedAt(club, player), club);
  return ok([post(club, { type: "renewed", playerId: player.id, contract })]);
}

export function release(club: Club, player: SquadPlayer): Result<Posting[]> {
  const needed = whyNeeded(club, player);
  if (needed) return needed;
  const cost = releaseCost(club, player);
  if (cost > club.cash) {
    return refuse(
      "not-enough-cash",
      `Paying off ${player.name} costs ${shortFee(cost)}, and ${club.name} have ${shortFee(club.cash)}.`,
    );
  }
  return ok([
    ...closeOffersFor(club, player.id, `${player.name} has been released.`),
    post(club, { type: "released", playerId: player.id, cost }),
  ]);
}
