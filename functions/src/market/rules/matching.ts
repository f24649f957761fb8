import { randomFor } from "../../core/index.js";
import type { Market } from "../market.js";
import type { Player } from "../player.js";

/** Deals each side evenly over the sub-markets. A short group has fewer, so that each has both sides. */
export function drawSubMarkets(market: Market): Market {
  const { producers, consumers, settings, seed, stage } = market;
  const count = Math.min(settings.subMarkets ?? 1, producers.length, consumers.length);
  if (settings.subMarkets === undefined && producers[0]?.subMarket === undefined) return market;
  const random = randomFor(seed, "matching", stage.round);
  function dealt<P extends Player>(players: readonly P[]): P[] {
    const numbers = random.shuffle(players.map((_, index) => (index % count) + 1));
    return players.map((player, index) => ({ ...player, subMarket: count > 1 ? numbers[index] : undefined }));
  }
  return { ...market, producers: dealt(producers), consumers: dealt(consumers) };
}
