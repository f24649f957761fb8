import { describeProblem } from "../../functions/src/core/index.js";
import { playMarket } from "../../functions/src/market/index.js";

export const fileOf = (rounds: object[], rest: object = {}) => ({
  game: "market",
  producers: ["p1"],
  consumers: ["c1", "c2"],
  rounds,
  ...rest,
});

export const offer = (quality: string, warrant = false, producer = "p1") => ({ producer, quality, warrant });
export const cart = (consumer: string, ...producers: string[]) => ({ consumer, producers });
export const challenge = (consumer: string, producer = "p1") => ({ consumer, producer, challenge: true });
export const rating = (consumer: string, rating: number) => ({ consumer, producer: "p1", rating });
export const BOTH_BUY = [cart("c1", "p1"), cart("c2", "p1")];

export function play(rounds: object[], rest: object = {}) {
  const played = playMarket(fileOf(rounds, rest));
  if (!played.ok) throw new Error(played.problems.map(describeProblem).join("\n"));
  return { producers: played.value.producerRounds, consumers: played.value.consumerRounds };
}
