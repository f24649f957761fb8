import { z } from "zod";
import type { Random } from "../../core/index.js";

export const fixtureSchema = z.object({
  week: z.int(),
  home: z.string(),
  away: z.string(),
  /** Home goals and away goals, once it has been played. */
  score: z.tuple([z.int(), z.int()]).optional(),
});
export type Fixture = z.infer<typeof fixtureSchema>;

type Pairing = Pick<Fixture, "home" | "away">;

/** The weeks of a season in which matches can still be played. Both ends are included. */
export interface Weeks {
  readonly first: number;
  readonly last: number;
}

const returnMatch = ({ home, away }: Pairing): Pairing => ({ home: away, away: home });

/** Everyone meets everyone once, at home and away by turns: one club stays put while the others go round it. */
function roundRobin(clubIds: readonly string[]): Pairing[][] {
  const places = clubIds.length + (clubIds.length % 2);
  const circle = places - 1;
  return Array.from({ length: circle }, (_, round) =>
    Array.from({ length: places / 2 }, (_, step): Pairing[] => {
      const home = clubIds[(round + step) % circle];
      const away = clubIds[step === 0 ? circle : (round - step + circle) % circle];
      // With an odd number of clubs, the one that meets the empty place rests.
      if (home === undefined || away === undefined) return [];
      return [(step === 0 ? round : step) % 2 === 0 ? { home, away } : returnMatch({ home, away })];
    }).flat(),
  );
}

/** Home and away, spread evenly over the weeks. If they are too few for that, clubs meet once, as far as there is time. */
export function drawFixtures(random: Random, clubIds: readonly string[], { first, last }: Weeks): Fixture[] {
  const weeks = Math.max(0, last - first + 1);
  const once = roundRobin(random.shuffle(clubIds));
  const rounds =
    2 * once.length <= weeks
      ? [...once, ...once.map((round) => round.map(returnMatch))]
      : once.slice(0, weeks);
  const gap = (weeks - 1) / Math.max(1, rounds.length - 1);
  return rounds.flatMap((round, index) =>
    round.map((pairing) => ({ week: first + Math.round(index * gap), ...pairing })),
  );
}

/**
 * The fixtures with a newcomer's matches put into free weeks. Undefined if they do not all fit: then some clubs would
 * have more matches than their rivals.
 */
export function withNewcomersFixtures(
  fixtures: readonly Fixture[],
  newcomer: string,
  others: readonly string[],
  { first, last }: Weeks,
): Fixture[] | undefined {
  const firstLeg = others.map((other, index) =>
    index % 2 === 0 ? { home: newcomer, away: other } : { home: other, away: newcomer },
  );
  const unplaced = [...firstLeg, ...firstLeg.map(returnMatch)];
  const all = [...fixtures];
  for (let week = first; week <= last && unplaced.length > 0; week++) {
    const busy = new Set(
      fixtures.filter((fixture) => fixture.week === week).flatMap(({ home, away }) => [home, away]),
    );
    const index = unplaced.findIndex(({ home, away }) => !busy.has(home) && !busy.has(away));
    if (index >= 0) all.push(...unplaced.splice(index, 1).map((pairing) => ({ week, ...pairing })));
  }
  return unplaced.length === 0 ? all.sort((a, b) => a.week - b.week) : undefined;
}
