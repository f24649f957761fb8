import { required } from "../../core/index.js";
import { post } from "../club/events.js";
import type { LeagueSettings } from "../settings/leagueSettings.js";
import {
  clubRefIn,
  tableOf,
  topScorersOf,
  type Division,
  type LeagueMoment,
  type LeagueStep,
} from "./division.js";
import { drawProgramme, exchangedBetween } from "./draw.js";
import type { Honours } from "./schemas.js";

type Closed = NonNullable<Division["closed"]>;

/** With the defaults, £2m for the top division's champion, falling evenly to £200,000 for its last club. */
function prizeFor(league: LeagueSettings, division: Division, place: number): number {
  const forPlace = 1 - ((1 - league.lastPrizeShare) * (place - 1)) / Math.max(1, division.clubs.length - 1);
  return Math.round(league.firstPrize * league.prizePerDivision ** (division.number - 1) * forPlace);
}

/**
 * Pays the prizes of a closed season, exchanges clubs with the neighbours, and draws the new fixtures. Each of two
 * neighbours works out the same exchange by itself, from both final tables. A season without a match has no winner.
 */
export function beginSeason(
  now: LeagueMoment,
  division: Division,
  above?: Division,
  below?: Division,
): LeagueStep {
  const { league } = now.settings;
  const { number, season } = division;
  const finalOf = (other: Division): Closed =>
    required(other.closed, `final table of division ${other.number}`);
  const { ranking, hadMatches } = finalOf(division);
  const [upper = [], lower = []] = [above, below].map((other) =>
    other && hadMatches && finalOf(other).hadMatches ? finalOf(other).ranking : [],
  );
  const up = exchangedBetween([ranking.length, upper.length], league);
  const down = exchangedBetween([ranking.length, lower.length], league);
  const clubs = [
    ...upper.slice(upper.length - up),
    ...ranking.slice(up, ranking.length - down),
    ...lower.slice(0, down),
  ];
  const programme = drawProgramme(now, number, clubs);
  if (!hadMatches) return { events: [{ type: "seasonBegun", honours: null, programme }], postings: [] };

  const table = tableOf(division).map((row): Honours["table"][number] => ({
    ...row,
    prize: prizeFor(league, division, row.place),
    move: row.place <= up ? "up" : row.place > ranking.length - down ? "down" : null,
  }));
  const champion = clubRefIn(division, required(table[0], "champion").clubId);
  const honours = {
    season,
    division: number,
    champion,
    topScorer: topScorersOf(division, 1)[0] ?? null,
    table,
  };
  const postings = table.map(({ clubId, place, prize, move }) => {
    const nextDivision = number + (move === "up" ? -1 : move === "down" ? 1 : 0);
    return post({ id: clubId }, { type: "seasonFinished", division: number, place, prize, nextDivision });
  });
  return { events: [{ type: "seasonBegun", honours, programme }], postings };
}
