import { sumOf } from "../../core/index.js";
import type { ProducerBot } from "../player.js";
import type { MarketRecord } from "../record.js";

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

const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);
const pointsIn = (rounds: readonly { score: number | null }[]): number =>
  sumOf(rounds, ({ score }) => score ?? 0);

/** One market's observations. A share of nothing is null. */
export function measure({
  root,
  producerRounds,
  consumerRounds,
}: MarketRecord): Record<Measure, number | null> {
  const { rounds } = root.settings;
  const made = producerRounds.filter(({ productQuality }) => productQuality !== null);
  const low = made.filter(({ productQuality }) => productQuality === "low");
  const sold = sumOf(made, (round) => round.sold.length);
  const soldLow = sumOf(low, (round) => round.sold.length);
  return {
    deception: ratio(soldLow, sold),
    falseAdverts: ratio(low.length, made.length),
    welfare: (pointsIn(producerRounds) + pointsIn(consumerRounds)) / rounds,
    profit: ratio(pointsIn(producerRounds), producerRounds.length),
    consumerSurplus: ratio(pointsIn(consumerRounds), consumerRounds.length),
    sales: sold / rounds,
  };
}

/** Null in a market that has no such bot. */
export function profitOf(bot: ProducerBot, { monitor, producerRounds }: MarketRecord): number | null {
  const seats = monitor.players.filter((player) => player.bot === bot).map(({ seat }) => seat);
  const rounds = producerRounds.filter(({ seat }) => seats.includes(seat));
  return ratio(pointsIn(rounds), rounds.length);
}
