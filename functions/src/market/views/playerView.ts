import type { ConsumerView, MonitoredSeat, ProducerView } from "../documents.js";
import type { Market } from "../market.js";
import { canMeet, type Consumer, type Player, type Producer } from "../player.js";
import { possibleOffers, askedPriceOf, costOf, canAfford, unitCostOf } from "../rules/products.js";
import { hasActed, isAwaited, isFree, taskOf } from "../rules/turns.js";

/** Spread last, since V8 is many times slower at adding fields after a leading spread. */
function seatView(market: Market, player: Player) {
  const { seat, presence, totalScore } = player;
  return { seat, presence, totalScore, task: taskOf(market, player), hasActed: hasActed(player) };
}

export function producerView(market: Market, producer: Producer): ProducerView {
  const { settings, stage } = market;
  const { role, brand, changedBrand, reviews, claims, offer } = producer;
  const offers = stage.name === "ProducerChoice" ? possibleOffers(settings) : [];
  return {
    role,
    brandId: brand?.id ?? null,
    brandName: brand?.name ?? null,
    changedBrand,
    reviews,
    claims,
    capital: producer.balance,
    buyers: market.consumers.filter((consumer) => canMeet(consumer, producer)).length,
    offer,
    askedPrice: offer && askedPriceOf(offer, settings),
    options: offers.map((option) => ({
      ...option,
      cost: costOf(option, settings),
      affordable: canAfford(producer, option, settings),
      ...(option.units && { unitCost: unitCostOf(option.quality, settings) }),
    })),
    ...seatView(market, producer),
  };
}

export function consumerView(market: Market, consumer: Consumer): ConsumerView {
  const { role, balance, cart, consumerReviews, challenged } = consumer;
  return { role, wallet: balance, cart, consumerReviews, challenged, ...seatView(market, consumer) };
}

export const playerView = (market: Market, player: Player): ProducerView | ConsumerView =>
  player.role === "producer" ? producerView(market, player) : consumerView(market, player);

export function monitoredSeat(market: Market, player: Player): MonitoredSeat {
  const { role, bot, droppedOut, balance } = player;
  const brand = player.role === "producer" ? player.brand : null;
  return {
    role,
    taken: !isFree(player),
    bot: player.agent ? "agent" : bot,
    droppedOut,
    awaited: isAwaited(market, player),
    brandId: brand?.id ?? null,
    brandName: brand?.name ?? null,
    balance,
    ...seatView(market, player),
    ...(player.erased && { erased: true }),
  };
}
