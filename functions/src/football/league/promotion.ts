import { required } from "../../core/index.js";
import { post } from "../club/events.js";
import { matchesInSeason } from "../settings/rounds.js";
import {
  clubRefIn,
  tableOf,
  topScorersOf,
  type Division,
  type LeagueMoment,
  type LeagueChanges,
} from "./division.js";
import { exchangedBetween, drawProgramme } from "./programme.js";
import type { Honours, TableRow } from "./schemas.js";

type Closed = NonNullable<Division["closed"]>;

/**
 * With the defaults, £2m for the top division's champion, falling evenly to £1.4m for its last club, which is what
 * the champion below gets. A club that has played part of the season gets that part.
 */
function prizeFor({ settings }: LeagueMoment, division: Division, { place, played }: TableRow): number {
  const { firstPrize, lastPrizeShare, prizePerDivision } = settings.league;
  const clubs = division.clubs.length;
  const fall = (1 - Math.max(lastPrizeShare, prizePerDivision)) * ((place - 1) / Math.max(1, clubs - 1));
  const share = Math.min(1, played / matchesInSeason(settings.calendar, clubs));
  return Math.round(firstPrize * prizePerDivision ** (division.number - 1) * (1 - fall) * share);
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
): LeagueChanges {
  const { league } = now.settings;
  const { number, season } = division;
  const finalOf = (other: Division): Closed =>
    required(other.closed, `final table of division ${other.number}`);
  const { ranking, hadMatches } = finalOf(division);
  const contenders = (other?: Division): Closed["ranking"] =>
    other?.clubs.length && finalOf(other).hadMatches && !finalOf(other).isShort ? finalOf(other).ranking : [];
  const [upper, own, lower] = [contenders(above), contenders(division), contenders(below)];
  const up = exchangedBetween([own.length, upper.length], league);
  const down = exchangedBetween([own.length, lower.length], league);
  const clubs = [
    ...upper.slice(upper.length - up),
    ...ranking.slice(up, ranking.length - down),
    ...lower.slice(0, down),
  ];
  const programme = drawProgramme(now, number, clubs);
  if (!hadMatches) return { events: [{ type: "seasonBegun", honours: null, programme }], postings: [] };

  const table = tableOf(division).map((row): Honours["table"][number] => ({
    ...row,
    prize: prizeFor(now, division, row),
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
