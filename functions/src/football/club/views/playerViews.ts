import type { z } from "zod";
import { weeksPassed } from "../../clock/calendar.js";
import { namedAttributes } from "../../players/player.js";
import { teamRating } from "../../players/rating.js";
import { calculateSalary } from "../../players/salary.js";
import { isNpc, type Club } from "../club.js";
import { isRenewable, salaryExpectedAt, seasonsLeft } from "../contracts.js";
import { isInDebt, releaseCost } from "../finances.js";
import { shownValue, type Footballer, type SquadPlayer } from "../squadPlayer.js";
import type { Listing, profileSchema, SquadView } from "./schemas.js";

const POINTS_PER_GRADE = 5;

export const gradeOf = (overall: number): number => Math.floor(overall / POINTS_PER_GRADE);

export const shownRating = (club: Club): number => Math.round(teamRating(club.players) * 10) / 10;

/** Each field is named, so that a new secret cannot slip into a view. */
function profileOf(club: Club, player: Footballer): z.infer<typeof profileSchema> {
  const { id, name, nation, position, age, overall, scoutedPotential, stamina } = player;
  const [attributes, value] = [namedAttributes(player), shownValue(player, club.settings)];
  return { id, name, nation, position, age, overall, scoutedPotential, stamina, attributes, value };
}

/** An NPC club in debt has everyone on its transfer list. */
function standingOf(club: Club, player: SquadPlayer): Pick<Listing, "listed" | "justSigned"> {
  return {
    listed: isNpc(club) ? isInDebt(club) : player.listed,
    justSigned: weeksPassed(club) < player.resaleWeek,
  };
}

/** A player's entry in the index. It leaves out whatever changes by the week, such as fitness. */
export function listingOf(holder: Club, player: SquadPlayer | Footballer): Listing {
  const employment =
    "contract" in player
      ? { clubId: holder.id, clubName: holder.name, freeAgent: false, ...standingOf(holder, player) }
      : { clubId: null, clubName: null, freeAgent: true, listed: false, justSigned: false };
  // Spreading two objects into a third takes V8 several times as long, and every save projects every player.
  return Object.assign(profileOf(holder, player), employment, {
    holderId: holder.id,
    salary: calculateSalary(player, holder.settings.players),
    grade: gradeOf(player.overall),
    spot: player.spot,
  });
}

export function squadView(club: Club): SquadView {
  const players = club.players.map((player) => ({
    ...profileOf(club, player),
    ...standingOf(club, player),
    fitness: player.fitness,
    salary: player.contract.salary,
    seasonsLeft: seasonsLeft(club, player.contract),
    renewalSalary: isRenewable(club, player) ? salaryExpectedAt(club, player) : null,
    releaseCost: releaseCost(club, player),
  }));
  return { seat: club.id, rating: shownRating(club), players };
}
