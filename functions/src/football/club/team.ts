// A club in its league: the side that it fields, and what matches and seasons do to it.
import { formatAmount, ok, required, type Result } from "../../core/index.js";
import { seasonNumber, weeksPassed } from "../clock/calendar.js";
import { fitnessAfterMatch, type Showing } from "../fitness.js";
import { formAfter } from "./form.js";
import { automaticTactics, pickTeam, type Tactics, type TeamSheet } from "../match/index.js";
import { refuse } from "../refusals.js";
import type { LeagueSettings } from "../settings/leagueSettings.js";
import { file, isAway, isNpc, playerOf, trainingFor, type Club } from "./club.js";
import { post, type EventOf, type Posting } from "./events.js";
import { book, gateLine } from "./finances.js";
import { message, story } from "./paperwork.js";
import { NO_TALLY, type Footballer, type SquadPlayer } from "./squadPlayer.js";
import { noSuchPlayer } from "./squadRules.js";
import { z } from "zod";
import { LINES } from "../players/position.js";
import { matchesInSeason } from "../settings/rounds.js";

export const leagueOf = (club: Club): LeagueSettings =>
  required(club.settings.league, `league of ${club.id}`);

export const NO_LEAGUE = refuse("no-league", "This world has no league.");

/** The weeks that he will miss, from the given one on. */
const weeksInjured = ({ fitAgainWeek = 0 }: Footballer, week: number): number =>
  Math.max(0, fitAgainWeek - week);

export const absenceSchema = z.object({
  injuredWeeks: z.int().describe("Coming weeks that he will miss"),
  suspendedMatches: z.int(),
});

export const absenceOf = (club: Club, player: Footballer): z.infer<typeof absenceSchema> => ({
  injuredWeeks: weeksInjured(player, weeksPassed(club) + 1),
  suspendedMatches: player.ban ?? 0,
});

/** The place of a named player who has left is open again. A caretaker picks every place. */
export function tacticsOf(club: Club): Tactics {
  if (!club.tactics) return automaticTactics(club.manager?.style ?? "possession");
  if (isAway(club)) return { ...club.tactics, eleven: [] };
  const eleven = club.tactics.eleven.map((id) => (id !== null && playerOf(club, id) ? id : null));
  return { ...club.tactics, eleven };
}

/** @param week In `weeksPassed`. */
export function teamSheetOf(club: Club, week: number): TeamSheet {
  const available = club.players.filter((player) => !player.ban && weeksInjured(player, week) === 0);
  const sheet = pickTeam(available, tacticsOf(club), leagueOf(club).match);
  const line = LINES.find((one) => one === trainingFor(club, week));
  return line ? { ...sheet, drilled: { line, points: club.settings.training.drill } } : sheet;
}

/** An injured or banned player may be named: he plays again as soon as he can. */
export function setTactics(club: Club, tactics: Tactics): Result<Posting[]> {
  if (!club.settings.league) return NO_LEAGUE;
  const named = tactics.eleven.filter((id) => id !== null);
  const stranger = named.find((id) => !playerOf(club, id));
  if (stranger !== undefined) return noSuchPlayer(club, stranger);
  return ok([post(club, { type: "tacticsSet", tactics })]);
}

/** A keeper's stamina is low, and he regains 3 a day. In a league he runs little, or he would be drained in a month. */
export function fitnessAfter({ settings }: Club, player: Footballer, minutes: number): number {
  const effort = settings.league && player.position === "GK" ? settings.league.keeperCost : 1;
  return fitnessAfterMatch(player, minutes * effort, settings.fitness);
}

function afterShowing(club: Club, player: SquadPlayer, showing: Showing): SquadPlayer {
  const before = player.tally ?? NO_TALLY;
  // Two bookings in one match are a red card, and bring one ban.
  const booked = showing.yellowCards === 1 ? 1 : 0;
  const tally = {
    matches: before.matches + 1,
    goals: before.goals + showing.goals,
    yellowCards: before.yellowCards + booked,
  };
  const isBanned =
    showing.redCard ||
    showing.yellowCards > 1 ||
    (booked > 0 && tally.yellowCards % leagueOf(club).yellowCardsPerBan === 0);
  return {
    ...player,
    fitness: fitnessAfter(club, player, showing.minutes),
    tally,
    ...(isBanned && { ban: 1 }),
    ...(showing.injuryWeeks > 0 && { fitAgainWeek: weeksPassed(club) + showing.injuryWeeks + 1 }),
  };
}

function absenceNotes(player: SquadPlayer, { injuryWeeks }: Showing): string[] {
  const weeks = `${injuryWeeks} week${injuryWeeks === 1 ? "" : "s"}`;
  return [
    ...(injuryWeeks > 0 ? [`${player.name} is injured, and will miss ${weeks}.`] : []),
    ...(player.ban ? [`${player.name} is banned for the next league match.`] : []),
  ];
}

/** A share of the way to what its results deserve. Over a season's matches those shares come to `followingPace`. */
function followingAfter(club: Club, deserved: number): number {
  const { followingPace, followingLoyalty, divisionSize } = leagueOf(club);
  const loyalUpTo = Math.min(club.strength, club.settings.players.squad.humanStrength);
  const aim = deserved + Math.max(0, loyalUpTo - deserved) * followingLoyalty;
  const share = 1 - (1 - followingPace) ** (1 / matchesInSeason(club.settings.calendar, divisionSize));
  return Math.round((club.following + (aim - club.following) * share) * 1000) / 1000;
}

export function afterFixture(club: Club, fixture: EventOf<"fixturePlayed">): Club {
  const { outcome, players: showings, deserved, attendance } = fixture;
  const notes: string[] = [];
  const players = club.players.map((player) => {
    // An operator's engine may list the whole squad, those who did not play included.
    const showing = showings.find(({ playerId, minutes }) => playerId === player.id && minutes > 0);
    if (!showing) return player.ban ? { ...player, ban: player.ban - 1 } : player;
    const after = afterShowing(club, player, showing);
    notes.push(...absenceNotes(after, showing));
    return after;
  });
  const played = {
    ...club,
    players,
    form: formAfter(club.form, outcome),
    following: followingAfter(club, deserved),
  };
  return tell(attendance === undefined ? played : book(played, gateLine(club, attendance)), notes.join(" "));
}

/** Nobody reads an NPC club's inbox. */
function tell(club: Club, text: string): Club {
  return isNpc(club) || text === "" ? club : file(club, message("league", text));
}

export function placed(club: Club, { division, inPlaceOf }: EventOf<"placed">): Club {
  if (division === null) return { ...club, division };
  const takeOver = inPlaceOf ? ` They take over the fixtures of ${inPlaceOf}, and start without points.` : "";
  return tell({ ...club, division }, `${club.name} play in ${divisionName(division)}.${takeOver}`);
}

export function withSeasonFinished(before: Club, finish: EventOf<"seasonFinished">): Club {
  const { division, place, prize, nextDivision } = finish;
  const about = `Place ${place} in ${divisionName(division)}`;
  const moved = { ...before, division: nextDivision };
  const paid = prize > 0 ? book(moved, { kind: "prize", about, amount: prize }) : moved;
  const move =
    nextDivision === division
      ? ""
      : ` They go ${nextDivision < division ? "up" : "down"} to ${divisionName(nextDivision)}.`;
  const club = tell(paid, `${about} earns ${paid.name} £${formatAmount(prize)}.${move}`);
  if (place > 1) return club;
  const headline = `${club.name} win ${divisionName(division)}`;
  const text = `${club.name} are the champions of season ${seasonNumber(club) - 1}.${move}`;
  return file(club, story({ topic: "league", headline, text, clubIds: [club.id] }));
}

export const divisionName = (number: number): string => `Division ${number}`;
