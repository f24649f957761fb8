import type { UnitType, Views } from "../../core/index.js";
import { divisionName } from "../club/team.js";
import { worldPath } from "../paths.js";
import {
  clubRefIn,
  divisionAfter,
  divisionSchema,
  matchIdOf,
  tableOf,
  topScorersOf,
  type Division,
  type DivisionEvent,
} from "./division.js";
import type { DivisionView, FixturesView } from "./schemas.js";

const TOP_SCORERS = 10;

function divisionViews(division: Division): Views {
  const { worldId, number, season, promoted, relegated, honours } = division;
  const fixtures: FixturesView["fixtures"] = division.fixtures.map((fixture) => ({
    matchId: matchIdOf(division, fixture),
    week: fixture.week,
    home: clubRefIn(division, fixture.home),
    away: clubRefIn(division, fixture.away),
    homeGoals: fixture.score?.[0] ?? null,
    awayGoals: fixture.score?.[1] ?? null,
  }));
  const nextOf = (clubId: string): DivisionView["table"][number]["next"] => {
    const next = fixtures.find(
      ({ home, away, homeGoals }) => homeGoals === null && [home.id, away.id].includes(clubId),
    );
    if (!next) return null;
    const atHome = next.home.id === clubId;
    return { matchId: next.matchId, week: next.week, opponent: atHome ? next.away : next.home, atHome };
  };
  const face: DivisionView = {
    number,
    name: divisionName(number),
    season,
    promoted,
    relegated,
    size: division.clubs.length,
    shortSeason: division.isShort,
    table: tableOf(division).map((row) => ({ ...row, next: nextOf(row.clubId) })),
    topScorers: topScorersOf(division, TOP_SCORERS),
  };
  const world = `/${worldPath(worldId)}`;
  return {
    // A division that has merged with the one above is empty until it is opened again.
    ...(face.size > 0 && { "": face }),
    [`${world}/fixtures/${season}_${number}`]: { season, division: number, fixtures },
    ...Object.fromEntries(division.results.map((result) => [`${world}/results/${result.matchId}`, result])),
    ...(honours && { [`${world}/honours/${honours.season}_${number}`]: honours }),
  };
}

function withSeasonLength(body: unknown): unknown {
  const { closed } = body as Division;
  return { ...(body as Division), isShort: false, closed: closed && { ...closed, isShort: false } };
}

export const divisionUnit: UnitType<Division, DivisionEvent> = {
  format: { version: 2, schema: divisionSchema, migrations: { 1: withSeasonLength } },
  rulesVersion: 2,
  views: divisionViews,
  history: ["fixtures", "results", "honours"],
  evolve: divisionAfter,
};
