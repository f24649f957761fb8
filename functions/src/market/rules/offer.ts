import { ok, type Result } from "../../core/index.js";
import type { PayloadOf } from "../actions.js";
import { book, payment, topUp } from "../ledger.js";
import type { Market } from "../market.js";
import type { Offer, Producer, Quality } from "../player.js";
import { refuse } from "../refusals.js";
import type { Settings } from "../settings.js";

function productCost(quality: Quality, settings: Settings): number {
  return quality === "high" ? settings.highQualProdCost : settings.lowQualProdCost;
}

export function costOf({ quality, warrant }: Offer, settings: Settings): number {
  return productCost(quality, settings) + (warrant ? settings.warrantCost : 0);
}

/** A producer in debt can still take what is free. */
export function canAfford(producer: Producer, offer: Offer, settings: Settings): boolean {
  return costOf(offer, settings) <= Math.max(producer.balance, 0);
}

/** The price of an offer that names none: `price`, or the nearest that `priceRange` allows. */
function defaultPrice({ price, priceRange }: Settings): number {
  return priceRange ? Math.min(Math.max(price, priceRange.min), priceRange.max) : price;
}

function offerOf(quality: Quality, warrant: boolean, price: number, settings: Settings): Offer {
  return { quality, warrant, price: price + (warrant ? settings.warrantPremium : 0) };
}

export function askedPriceOf({ price, warrant }: Offer, settings: Settings): number {
  return price - (warrant ? settings.warrantPremium : 0);
}

/** Every product that the treatment allows, at the default price. */
export function possibleOffers(settings: Settings): Offer[] {
  const warrants = settings.treatment === "warrants" ? [false, true] : [false];
  return (["high", "low"] as const).flatMap((quality) =>
    warrants.map((warrant) => offerOf(quality, warrant, defaultPrice(settings), settings)),
  );
}

export function chooseOffer(
  producer: Producer,
  choice: PayloadOf<"offer">,
  settings: Settings,
): Result<Producer> {
  const { quality, warrant, price = defaultPrice(settings) } = choice;
  if (warrant && settings.treatment !== "warrants") {
    return refuse("no-warrants", "There are no warrants in this market.");
  }
  if (quality === "none") {
    if (warrant || choice.price !== undefined) {
      return refuse("no-product", `There is no product to ${warrant ? "warrant" : "put a price on"}.`);
    }
    return ok({ ...producer, offer: null });
  }
  const { min, max } = settings.priceRange ?? { min: settings.price, max: settings.price };
  if (price < min || price > max) {
    const allowed = settings.priceRange ? `it must be from ${min} to ${max}` : `it is fixed at ${min}`;
    return refuse("price-out-of-range", `The price cannot be ${price}: ${allowed}.`, { price, min, max });
  }
  const offer = offerOf(quality, warrant, price, settings);
  if (!canAfford(producer, offer, settings)) {
    const product = `A ${quality}-quality product${warrant ? " with a warrant" : ""}`;
    const cost = costOf(offer, settings);
    return refuse("unaffordable", `${product} costs ${cost}, and the capital is only ${producer.balance}.`, {
      what: "offer",
      cost,
      balance: producer.balance,
    });
  }
  return ok({ ...producer, offer });
}

function produce(producer: Producer, settings: Settings): Producer {
  const { offer } = producer;
  return book({ ...producer, changedBrand: false, listedReviews: producer.reviews }, [
    ...payment("product", offer ? [-productCost(offer.quality, settings)] : []),
    ...payment("warrant", offer?.warrant ? [-settings.warrantCost] : []),
  ]);
}

/** Producers pay for what they chose, and consumers get their money for the round. */
export function endProducerChoice(market: Market): Market {
  const { settings } = market;
  return {
    ...market,
    producers: market.producers.map((producer) => produce(producer, settings)),
    consumers: market.consumers.map((consumer) => book(consumer, topUp("top-up", settings.walletTopUp))),
    lastRound: null,
  };
}
