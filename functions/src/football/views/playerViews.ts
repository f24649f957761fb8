import type { z } from "zod";
import { dateAfter, weeksPassed } from "../clock/calendar.js";
import { strengthsOf } from "../match/index.js";
import { contractLength } from "../players/contractLength.js";
import { namedAttributes } from "../players/player.js";
import { teamRating } from "../players/rating.js";
import { calculateSalary } from "../players/salary.js";
import { isNpc, trainingFor, type Club } from "../club/club.js";
import { renewalFor, seasonsLeft, whyCannotRelease } from "../club/contracts.js";
import { isInDebt, releaseCost } from "../club/finances.js";
import { NO_TALLY, shownValue, type Footballer, type SquadPlayer } from "../club/squadPlayer.js";
import { absenceOf, leagueOf, tacticsOf, teamSheetOf } from "../club/team.js";
import type { Listing, playerViewSchema, profileSchema, SquadView } from "./schemas.js";
import { searchTermsOf } from "./searchTerms.js";
import { whyNeeded } from "../club/squadRules.js";
import { usualReserve } from "../transfers/auctions.js";

const POINTS_PER_GRADE = 5;

export const gradeOf = (overall: number): number => Math.floor(overall / POINTS_PER_GRADE);

export const shownRating = (club: Club): number => Math.round(teamRating(club.players) * 10) / 10;

/** Each field is named, so that a new secret cannot slip into a view. */
function profileOf(club: Club, player: Footballer): z.infer<typeof profileSchema> {
  const { id, name, nation, position, age, overall, scoutedPotential, stamina } = player;
  const [attributes, value] = [namedAttributes(player), shownValue(player, club.settings)];
  const { injuredWeeks, suspendedMatches } = absenceOf(club, player);
  const auction = player.auction
    ? {
        reserve: player.auction.reserve,
        closes: dateAfter(player.auction.closesWeek, club.settings.calendar),
      }
    : null;
  return {
    id,
    name,
    nation,
    position,
    age,
    overall,
    scoutedPotential,
    stamina,
    attributes,
    value,
    injuredWeeks,
    suspendedMatches,
    auction,
  };
}

/** An NPC club in debt has everyone on its transfer list. */
function standingOf(club: Club, player: SquadPlayer): Pick<Listing, "listed" | "justSigned"> {
  return {
    listed: isNpc(club) ? isInDebt(club) : player.listed,
    justSigned: weeksPassed(club) < player.resaleWeek,
  };
}

/** A player's entry in the index. It leaves out what changes with every match, such as fitness. */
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

export function playerView(holder: Club, player: SquadPlayer | Footballer): z.infer<typeof playerViewSchema> {
  return Object.assign(listingOf(holder, player), {
    searchTerms: searchTermsOf(player.name),
    contractSeasons: contractLength(player, holder.settings.players),
    ...(player.auction && { callWeek: player.auction.callWeek }),
  });
}

function lineupOf(club: Club, nextWeek: number): SquadView["lineup"] {
  const sheet = teamSheetOf(club, nextWeek);
  return { tactics: tacticsOf(club), sheet, strengths: strengthsOf(sheet, leagueOf(club).match) };
}

function resaleCapView(club: Club, { resaleCap }: SquadPlayer): SquadView["players"][number]["resaleCap"] {
  if (!resaleCap || resaleCap.untilWeek <= weeksPassed(club)) return null;
  return { fee: resaleCap.fee, until: dateAfter(resaleCap.untilWeek, club.settings.calendar) };
}

export function squadView(club: Club): SquadView {
  const nextWeek = weeksPassed(club) + 1;
  const players = club.players.map((player) => {
    const [left, renewal] = [seasonsLeft(club, player.contract), renewalFor(club, player)];
    return Object.assign(profileOf(club, player), standingOf(club, player), {
      fitness: player.fitness,
      salary: player.contract.salary,
      seasonsLeft: left,
      endsThisSeason: left === 1,
      renewal,
      renewalSalary: renewal?.salary ?? null,
      releaseCost: releaseCost(club, player),
      cannotRelease: whyCannotRelease(club, player)?.refusal ?? null,
      cannotSell: whyNeeded(club, player)?.refusal ?? null,
      usualReserve: usualReserve(club, player),
      resaleCap: resaleCapView(club, player),
      season: player.tally ?? NO_TALLY,
    });
  });
  return {
    seat: club.id,
    rating: shownRating(club),
    players,
    training: trainingFor(club, nextWeek),
    ...(club.settings.league && { lineup: lineupOf(club, nextWeek) }),
  };
}
