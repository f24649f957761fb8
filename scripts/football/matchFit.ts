// Sums up played matches as test/football/data/real-matches.json sums up real ones.
import { sumOf } from "../../functions/src/core/index.js";
import { realMatches } from "./realData.js";

const COUNTS = ["goals", "shots", "shotsOnTarget", "yellowCards", "redCards"] as const;
type Side = { readonly clubId: string } & Readonly<Record<(typeof COUNTS)[number], number>>;

export interface PlayedMatch {
  readonly season: number;
  readonly home: Side;
  readonly away: Side;
}

/** The real figures count five goals or more as five. */
const MOST_GOALS = 5;

const meanOf = <T>(items: readonly T[], of: (item: T) => number): number => sumOf(items, of) / items.length;

/** The share of matches that would need another score to give the real shares: the total variation distance. */
function scorelineDistance(matches: readonly PlayedMatch[]): number {
  const scores = matches.map(({ home, away }) =>
    [home, away].map(({ goals }) => Math.min(goals, MOST_GOALS)).join("-"),
  );
  const gap = ([score, share]: [string, number]): number =>
    Math.abs(share - meanOf(scores, (played) => Number(played === score)));
  return sumOf(Object.entries(realMatches.scorelines), gap) / 2;
}

/** Each club's points a game in one season of one division. */
function pointsPerGame(matches: readonly PlayedMatch[]): number[] {
  const earned = new Map<string, number[]>();
  const award = ({ clubId, goals }: Side, other: Side): unknown =>
    earned.set(clubId, [
      ...(earned.get(clubId) ?? []),
      goals > other.goals ? 3 : Number(goals === other.goals),
    ]);
  for (const { home, away } of matches) {
    award(home, away);
    award(away, home);
  }
  return [...earned.values()].map((games) => meanOf(games, (points) => points));
}

function deviation(values: readonly number[]): number {
  const mean = meanOf(values, (value) => value);
  return Math.sqrt(meanOf(values, (value) => (value - mean) ** 2));
}

function figures(
  results: typeof realMatches.results,
  perMatch: (count: (typeof COUNTS)[number], side: "home" | "away") => number,
  table: typeof realMatches.pointsPerGame,
  distance: number,
): Record<string, number> {
  const counts = COUNTS.flatMap((count) =>
    (["home", "away"] as const).map((side) => [`${count} ${side}`, perMatch(count, side)] as const),
  );
  return {
    "home wins": results.home,
    draws: results.draw,
    "away wins": results.away,
    ...Object.fromEntries(counts),
    "scoreline distance": distance,
    "points: spread": table.sdWithinLeague,
    "points: champion": table.champion,
    "points: last": table.last,
  };
}

export const REAL_MATCH_FIGURES = figures(
  realMatches.results,
  (count, side) => realMatches.perMatch[count][side],
  realMatches.pointsPerGame,
  0,
);

/** The same figures for the seasons of one division. */
export function matchFigures(matches: readonly PlayedMatch[]): Record<string, number> {
  const share = (sign: number): number =>
    meanOf(matches, ({ home, away }) => Number(Math.sign(home.goals - away.goals) === sign));
  const tables = [...new Set(matches.map(({ season }) => season))].map((season) =>
    pointsPerGame(matches.filter((match) => match.season === season)),
  );
  return figures(
    { home: share(1), draw: share(0), away: share(-1) },
    (count, side) => meanOf(matches, (match) => match[side][count]),
    {
      sdWithinLeague: meanOf(tables, deviation),
      champion: meanOf(tables, (table) => Math.max(...table)),
      last: meanOf(tables, (table) => Math.min(...table)),
    },
    scorelineDistance(matches),
  );
}
