import { required } from "../../core/index.js";
import type { Players } from "../market.js";
import {
  canMeet,
  type ChallengeOutcome,
  type Consumer,
  type Offer,
  type Producer,
  type ItemResult,
} from "../player.js";
import type { Settings } from "../settings.js";

/** One item, sold by one producer to one consumer, and what the buyer made of it. */
export interface Trade extends Offer {
  readonly brandId: string;
  readonly brandName: string;
  readonly buyer: string;
  readonly rating: 1 | -1 | null;
  readonly challenged: boolean;
}

/** A brand's offer to this consumer. A retired brand, one in another sub-market and one that never was look the same. */
export function offerUnder({ producers }: Players, consumer: Consumer, brandId: string): Offer | undefined {
  return producers.find((one) => one.brand?.id === brandId && canMeet(one, consumer))?.offer ?? undefined;
}

function tradeBetween(producer: Producer, consumer: Consumer): Trade {
  const { id, name } = required(producer.brand, "seller's brand");
  const { quality, warrant, price, advertised, certified } = required(producer.offer, "seller's offer");
  return {
    quality,
    warrant,
    price,
    advertised,
    certified,
    brandId: id,
    brandName: name,
    buyer: consumer.seat,
    rating: consumer.consumerReviews[id] ?? null,
    challenged: consumer.challenged.includes(id),
  };
}

/** In the order of the consumers' seats. */
export function salesOf(producer: Producer, { consumers }: Players): Trade[] {
  const { brand } = producer;
  const buyers = brand ? consumers.filter(({ purchasedFrom }) => purchasedFrom.includes(brand.id)) : [];
  return buyers.map((consumer) => tradeBetween(producer, consumer));
}

/** In the order of the cart. */
export function purchasesOf(consumer: Consumer, { producers }: Players): Trade[] {
  return consumer.purchasedFrom.map((brandId) => {
    const seller = producers.find(({ brand }) => brand?.id === brandId);
    return tradeBetween(required(seller, "seller"), consumer);
  });
}

export function valueOf({ quality }: Pick<Offer, "quality">, settings: Settings): number {
  return quality === "high" ? settings.highValue : settings.lowValue;
}

/** From the producer's side. */
export function outcomeOf({ challenged, quality }: Trade): ChallengeOutcome {
  if (!challenged) return "N/A";
  return quality === "high" ? "Challenge Won" : "Challenge Lost";
}

/** A warrant that stands is praise, whatever its buyer's rating, unless the settings let that rating count. */
export function reviewFrom(trade: Trade, { ratings, warrantedRatingsCount }: Settings): 1 | -1 | null {
  if (ratings === false) return null;
  if (!trade.warrant) return trade.rating;
  if (warrantedRatingsCount && !trade.challenged) return trade.rating ?? 1;
  return outcomeOf(trade) === "Challenge Lost" ? -1 : 1;
}

export function resultOfItem(trade: Trade, settings: Settings): ItemResult {
  const [value, outcome] = [valueOf(trade, settings), outcomeOf(trade)];
  const challenge = {
    "N/A": 0,
    "Challenge Won": -settings.challengeCost,
    "Challenge Lost": settings.challengeReward,
  };
  return [value, value - trade.price + challenge[outcome], outcome === "Challenge Lost"];
}
