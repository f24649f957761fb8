import { isSame, sumOf } from "../../core/index.js";
import type { ProducerRound, ConsumerRound } from "../documents.js";
import { claimsHigh } from "../player.js";
import type { MarketTranscript, Rounds } from "../transcript.js";

/** What is compared between treatments. reports/market/measureWords.ts says what each is. */
export const MEASURES = [
  "deception",
  "deceived",
  "falseAdverts",
  "lowQuality",
  "welfare",
  "profit",
  "consumerSurplus",
  "sales",
] as const;
export type Measure = (typeof MEASURES)[number];

/** A share runs from 0 to 1, and people speak of it in percent. */
export const isShare = (name: Measure): boolean =>
  ["deception", "deceived", "falseAdverts", "lowQuality"].includes(name);

/** The measures that say something of their own. Over all seats, what is sold is what is bought. */
export function tellingMeasures(valuesOf: (name: Measure) => unknown): Measure[] {
  const twins: Partial<Record<Measure, Measure>> = { deceived: "deception", lowQuality: "falseAdverts" };
  return MEASURES.filter((name) => !(twins[name] && isSame(valuesOf(name), valuesOf(twins[name]))));
}

export function byMeasure<T>(valueOf: (name: Measure) => T): Record<Measure, T> {
  return Object.fromEntries(MEASURES.map((name) => [name, valueOf(name)])) as Record<Measure, T>;
}

const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);
const pointsIn = (rounds: readonly { score: number | null }[]): number =>
  sumOf(rounds, ({ score }) => score ?? 0);

export type Observation = Record<Measure, number | null>;

/** Some of a market's rounds, or of its seats. */
export function only(
  { producerRounds, consumerRounds }: Rounds,
  test: (round: ProducerRound | ConsumerRound) => boolean,
): Rounds {
  return { producerRounds: producerRounds.filter(test), consumerRounds: consumerRounds.filter(test) };
}

/** One market's observations. A share of nothing is null. Where units are made, each counts as a product. */
export function measure({ producerRounds, consumerRounds }: Rounds): Observation {
  const rounds = new Set([...producerRounds, ...consumerRounds].map(({ round }) => round)).size;
  const made = producerRounds.filter(({ productQuality }) => productQuality !== null);
  const low = made.filter(({ productQuality }) => productQuality === "low");
  const lies = low.filter(claimsHigh);
  const bought = consumerRounds.flatMap(({ purchases }) => purchases);
  const soldIn = (some: readonly ProducerRound[]): number => sumOf(some, ({ sold }) => sold.length);
  const unitsIn = (some: readonly ProducerRound[]): number => sumOf(some, ({ units = 1 }) => units);
  return {
    deception: ratio(soldIn(lies), soldIn(made)),
    deceived: ratio(
      bought.filter((item) => item.quality === "low" && claimsHigh(item)).length,
      bought.length,
    ),
    falseAdverts: ratio(unitsIn(lies), unitsIn(made)),
    lowQuality: ratio(unitsIn(low), unitsIn(made)),
    welfare: ratio(pointsIn(producerRounds) + pointsIn(consumerRounds), rounds),
    profit: ratio(pointsIn(producerRounds), producerRounds.length),
    consumerSurplus: ratio(pointsIn(consumerRounds), consumerRounds.length),
    sales: producerRounds.length > 0 ? ratio(soldIn(made), rounds) : null,
  };
}

/** Null in a market that has no such bot. */
export function profitOf(bot: string, { monitor, producerRounds }: MarketTranscript): number | null {
  const seats = monitor.players.filter((player) => player.bot === bot).map(({ seat }) => seat);
  const rounds = producerRounds.filter(({ seat }) => seats.includes(seat));
  return ratio(pointsIn(rounds), rounds.length);
}
