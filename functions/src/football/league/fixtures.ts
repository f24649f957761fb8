import { z } from "zod";
import { isSame, type Random } from "../../core/index.js";
import { matchesIn } from "../settings/rounds.js";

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

/** The first rounds of a round robin, so that each club has this many matches. */
function firstRounds(once: readonly Pairing[][], clubIds: readonly string[], matches: number): Pairing[][] {
  const rounds = once.slice(0, matches);
  if (clubIds.length % 2 === 0 || matches === 0) return rounds;
  // Club n has rested in round n. Those that have rested meet in a last round, at the other ground if they have met.
  const played = rounds.flat();
  const catchingUp = Array.from({ length: matches / 2 }, (_, pair): Pairing => {
    const [home = "", away = ""] = clubIds.slice(2 * pair);
    return played.some((match) => isSame(match, { home, away }))
      ? returnMatch({ home, away })
      : { home, away };
  });
  return [...rounds, catchingUp];
}

/** As many matches for each club as `matchesIn` gives, spread evenly over the weeks. */
export function drawFixtures(random: Random, clubIds: readonly string[], { first, last }: Weeks): Fixture[] {
  const weeks = Math.max(0, last - first + 1);
  const order = random.shuffle(clubIds);
  const once = roundRobin(order);
  const [matches, rivals] = [matchesIn(weeks, order.length), order.length - 1];
  const again = matches > rivals ? once.map((round) => round.map(returnMatch)) : [];
  const rounds = matches < rivals ? firstRounds(once, order, matches) : [...once, ...again];
  const gap = (weeks - 1) / Math.max(1, rounds.length - 1);
  return rounds.flatMap((round, index) =>
    round.map((pairing) => ({ week: first + Math.round(index * gap), ...pairing })),
  );
}
