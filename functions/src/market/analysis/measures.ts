import { sumOf } from "../../core/index.js";
import type { ProducerBot } from "../player.js";
import type { MarketRecord, Rounds } from "../record.js";

/** What is compared between treatments. */
export const MEASURES = {
  deception: "The share of items sold that were of low quality",
  falseAdverts: "The share of products made that were of low quality",
  welfare: "The points of all players together, a round",
  profit: "A producer's points, a round",
  consumerSurplus: "A consumer's points, a round",
  sales: "Items sold, a round",
} as const;
export type Measure = keyof typeof MEASURES;

export const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

/** A share runs from 0 to 1, and people speak of it in percent. */
export const isShare = (name: Measure): boolean => name === "deception" || name === "falseAdverts";

export function byMeasure<T>(valueOf: (name: Measure) => T): Record<Measure, T> {
  return Object.fromEntries(MEASURE_NAMES.map((name) => [name, valueOf(name)])) as Record<Measure, T>;
}

const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);
const pointsIn = (rounds: readonly { score: number | null }[]): number =>
  sumOf(rounds, ({ score }) => score ?? 0);

/** One market's observations. A share of nothing is null. */
export function measure({ producerRounds, consumerRounds }: Rounds): Record<Measure, number | null> {
  const rounds = new Set(producerRounds.map(({ round }) => round)).size;
  const made = producerRounds.filter(({ productQuality }) => productQuality !== null);
  const low = made.filter(({ productQuality }) => productQuality === "low");
  const sold = sumOf(made, (round) => round.sold.length);
  const soldLow = sumOf(low, (round) => round.sold.length);
  return {
    deception: ratio(soldLow, sold),
    falseAdverts: ratio(low.length, made.length),
    welfare: ratio(pointsIn(producerRounds) + pointsIn(consumerRounds), rounds),
    profit: ratio(pointsIn(producerRounds), producerRounds.length),
    consumerSurplus: ratio(pointsIn(consumerRounds), consumerRounds.length),
    sales: ratio(sold, rounds),
  };
}

/** Null in a market that has no such bot. */
export function profitOf(bot: ProducerBot, { monitor, producerRounds }: MarketRecord): number | null {
  const seats = monitor.players.filter((player) => player.bot === bot).map(({ seat }) => seat);
  const rounds = producerRounds.filter(({ seat }) => seats.includes(seat));
  return ratio(pointsIn(rounds), rounds.length);
}
