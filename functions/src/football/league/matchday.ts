import { ok, randomFor, required, show, sumOf, type Refused, type Result } from "../../core/index.js";
import { dateOf, seasonNumber, weekOf, weeksPassed } from "../clock/calendar.js";
import { isNpc, playerOf, refOf, type Club } from "../club/club.js";
import { post, type Posting } from "../club/events.js";
import { crowdOf } from "../club/finances.js";
import { teamSheetOf } from "../club/team.js";
import type { Showing } from "../fitness.js";
import { playMatch, type MatchReport, type SideReport } from "../match/index.js";
import { refuse } from "../refusals.js";
import {
  matchIdOf,
  type Division,
  type DivisionEvent,
  type LeagueMoment,
  type LeagueChanges,
} from "./division.js";
import type { Fixture } from "./fixtures.js";
import { outcomeOf } from "../club/form.js";
import type { MatchResult } from "./schemas.js";
import { deservedFollowing } from "./following.js";

/** One side of a league match: its club before the match, its goals, and what its players did. */
interface Side {
  readonly club: Club;
  readonly goals: number;
  readonly players: readonly Showing[];
}

function resultOf(now: LeagueMoment, division: Division, home: Side, away: Side) {
  return {
    season: division.season,
    division: division.number,
    date: dateOf(now),
    tick: now.tick,
    home: { ...refOf(home.club), goals: home.goals },
    away: { ...refOf(away.club), goals: away.goals },
  };
}

/** A fixture's result, for the table and both clubs at once. */
function settle(
  now: LeagueMoment,
  division: Division,
  matchId: string,
  [home, away]: readonly [Side, Side],
  report: MatchReport | null,
): LeagueChanges {
  const attendance = crowdOf(home.club);
  const result: MatchResult = {
    ...resultOf(now, division, home, away),
    matchId,
    kind: "league",
    clubIds: [home.club.id, away.club.id],
    attendance,
    report,
  };
  const scorers = [home, away].flatMap(({ club, players }) =>
    players
      .filter(({ goals }) => goals > 0)
      .map(({ playerId, goals }) => ({
        playerId,
        name: required(playerOf(club, playerId), "scorer").name,
        clubId: club.id,
        goals,
      })),
  );
  const postingFor = ({ club, goals, players }: Side, other: Side): Posting =>
    post(club, {
      type: "fixturePlayed",
      matchId,
      outcome: outcomeOf(goals, other.goals),
      players,
      deserved: deservedFollowing(now, division, club.id),
      ...(club === home.club && { attendance }),
    });
  return {
    events: [{ type: "played", result, scorers }],
    postings: [postingFor(home, away), postingFor(away, home)],
  };
}

function play(
  now: LeagueMoment,
  matchId: string,
  home: Club,
  away: Club,
): { sides: [Side, Side]; report: MatchReport } {
  const sheets = { home: teamSheetOf(home, weeksPassed(now)), away: teamSheetOf(away, weeksPassed(now)) };
  const report = playMatch(randomFor(now.seed, "match", matchId), sheets, now.settings.league.match);
  const sideOf = (club: Club, { goals, players }: SideReport): Side => ({
    club,
    goals,
    players: players.map(({ name, playsAs, started, ...showing }) => showing),
  });
  return { sides: [sideOf(home, report.home), sideOf(away, report.away)], report };
}

function friendly(
  now: LeagueMoment,
  division: Division,
  club: Club,
  others: readonly Club[],
): DivisionEvent[] {
  if (others.length === 0) return [];
  const matchId = `${division.season}-week${weekOf(now)}-${club.id}`;
  const { sides, report } = play(now, matchId, club, randomFor(now.seed, "friendly", matchId).pick(others));
  const details = { matchId, kind: "friendly" as const, clubIds: [club.id], attendance: null, report };
  return [{ type: "played", result: { ...resultOf(now, division, ...sides), ...details }, scorers: [] }];
}

/**
 * A week's matches in one division. A fixture of a damaged club waits for a week in which both sides are free. A
 * person's club without a match plays a friendly, which changes neither club.
 *
 * @param clubs Those of the division that could be read.
 */
export function playMatchday(now: LeagueMoment, division: Division, clubs: readonly Club[]): LeagueChanges {
  const week = weekOf(now);
  const due = division.fixtures.filter((fixture) => !fixture.score && fixture.week <= week);
  const free = new Map(clubs.map((club) => [club.id, club]));
  const steps: LeagueChanges[] = [];
  for (const fixture of due.sort((a, b) => b.week - a.week)) {
    const [home, away] = [free.get(fixture.home), free.get(fixture.away)];
    if (!home || !away) continue;
    free.delete(home.id);
    free.delete(away.id);
    const matchId = matchIdOf(division, fixture);
    const { sides, report } = play(now, matchId, home, away);
    steps.push(settle(now, division, matchId, sides, report));
  }
  const friendlies = [...free.values()]
    .filter((club) => !isNpc(club))
    .flatMap((club) =>
      friendly(
        now,
        division,
        club,
        clubs.filter((other) => other !== club),
      ),
    );
  return {
    events: [...steps.flatMap(({ events }) => events), ...friendlies],
    postings: steps.flatMap(({ postings }) => postings),
  };
}

export const alreadyReported = (matchId: string): Refused =>
  refuse("already-reported", `Match ${show(matchId)} has been counted already.`, { matchId });

export function noSuchMatch(matchId: string): Refused {
  return refuse("no-such-match", `No fixture ${show(matchId)} awaits a result.`, { matchId });
}

/** The fixture that an operator's engine may now give the score of. */
export function awaitedFixture(now: LeagueMoment, division: Division, matchId: string): Result<Fixture> {
  const fixture = division.fixtures.find((other) => matchIdOf(division, other) === matchId);
  const isOver = division.season !== seasonNumber(now) || division.closed?.season === division.season;
  if (fixture?.score) return alreadyReported(matchId);
  if (!fixture || isOver) return noSuchMatch(matchId);
  if (fixture.week <= weekOf(now)) return ok(fixture);
  return refuse("no-such-match", `Match ${show(matchId)} is not until week ${fixture.week}.`, {
    matchId,
    week: fixture.week,
  });
}

export function reportResult(
  now: LeagueMoment,
  division: Division,
  [home, away]: readonly [Club, Club],
  {
    matchId,
    homeGoals,
    awayGoals,
    players,
  }: { matchId: string; homeGoals: number; awayGoals: number; players: readonly Showing[] },
): Result<LeagueChanges> {
  const stranger = players.find(({ playerId }) => !playerOf(home, playerId) && !playerOf(away, playerId));
  if (stranger) {
    const { playerId } = stranger;
    return refuse(
      "no-such-player",
      `Player ${show(playerId)} plays for neither ${home.name} nor ${away.name}.`,
      { playerId },
    );
  }
  const idle = players.find(({ minutes, goals }) => minutes === 0 && goals > 0);
  if (idle) {
    const { playerId } = idle;
    return refuse("malformed-action", `Player ${show(playerId)} cannot score in 0 minutes.`, { playerId });
  }
  const sideOf = (club: Club, goals: number): Side => ({
    club,
    goals,
    players: players.filter(({ playerId }) => playerOf(club, playerId)),
  });
  const sides = [sideOf(home, homeGoals), sideOf(away, awayGoals)] as const;
  // Fewer is fine: the rest were own goals, or their scorers were not named.
  const boastful = sides.find(({ goals, players }) => sumOf(players, (player) => player.goals) > goals);
  if (!boastful) return ok(settle(now, division, matchId, sides, null));
  const { club, goals } = boastful;
  return refuse("malformed-action", `The players of ${club.name} have more goals than the side's ${goals}.`, {
    club: club.name,
    goals,
  });
}
