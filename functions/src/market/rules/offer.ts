import { ok, show, type Refused, type Result } from "../../core/index.js";
import type { PayloadOf } from "../actions.js";
import { book, payment, topUp } from "../ledger.js";
import type { Market } from "../market.js";
import type { Offer, Producer } from "../player.js";
import { refuse } from "../refusals.js";
import type { Settings } from "../settings.js";
import { possibleOffers, askedPriceOf, canAfford, costOf, unitCostOf } from "./products.js";

type OfferChoice = PayloadOf<"offer">;

export const switchedOff = (setting: keyof Settings, what: string): Refused =>
  refuse("switched-off", `There are no ${what} in this market.`, { setting });

function productFor(choice: OfferChoice, settings: Settings): Result<Offer> {
  const { quality, warrant, advertised, certified = false } = choice;
  const product = possibleOffers(settings).find(
    (one) =>
      one.quality === quality &&
      one.warrant === warrant &&
      !!one.certified === certified &&
      (advertised === undefined || advertised === (one.advertised ?? "high")),
  );
  if (product) return ok(product);
  if (certified && settings.certificateCost === undefined)
    return switchedOff("certificateCost", "certificates");
  const cause =
    certified && quality === "low"
      ? "Only a product of high quality gets a certificate."
      : (warrant || certified) && advertised !== "high"
        ? `A ${warrant ? "warrant" : "certificate"} backs a claim of high quality, which this product does not make.`
        : `This product cannot be advertised as ${show(advertised)} in this market.`;
  return refuse("wrong-claim", cause);
}

function withTerms(product: Offer, { price: asked, units }: OfferChoice, settings: Settings): Result<Offer> {
  const { priceRange, maxUnits } = settings;
  const usual = askedPriceOf(product, settings);
  const price = asked ?? usual;
  const { min, max } = priceRange ?? { min: usual, max: usual };
  if (price < min || price > max) {
    const allowed = priceRange ? `it must be from ${min} to ${max}` : `it is fixed at ${min}`;
    return refuse("price-out-of-range", `The price cannot be ${price}: ${allowed}.`, { price, min, max });
  }
  const priced = { ...product, price: product.price + price - usual };
  if (units === undefined) return ok(priced);
  if (maxUnits === undefined) return switchedOff("maxUnits", "units to choose");
  if (units >= 1 && units <= maxUnits) return ok({ ...priced, units });
  const message = `The units cannot be ${units}: they must be from 1 to ${maxUnits}.`;
  return refuse("units-out-of-range", message, { units, min: 1, max: maxUnits });
}

export function chooseOffer(producer: Producer, choice: OfferChoice, settings: Settings): Result<Producer> {
  const { quality, warrant, certified, price, units } = choice;
  if (warrant && settings.treatment !== "warrants") {
    return refuse("no-warrants", "There are no warrants in this market.");
  }
  if (quality === "none") {
    const what = warrant
      ? "warrant"
      : certified
        ? "certify"
        : units
          ? "count"
          : price !== undefined && "put a price on";
    return what ? refuse("no-product", `There is no product to ${what}.`) : ok({ ...producer, offer: null });
  }
  const product = productFor(choice, settings);
  const offer = product.ok ? withTerms(product.value, choice, settings) : product;
  if (!offer.ok) return offer;
  if (canAfford(producer, offer.value, settings)) return ok({ ...producer, offer: offer.value });
  const name = `A ${quality}-quality product${warrant ? " with a warrant" : ""}${units ? `, in ${units} units,` : ""}`;
  const { balance } = producer;
  const cost = costOf(offer.value, settings);
  const message = `${name} costs ${cost}, and the capital is only ${balance}.`;
  return refuse("unaffordable", message, { what: "offer", cost, balance });
}

function produce(producer: Producer, settings: Settings): Producer {
  const { offer } = producer;
  const units = offer ? Array<number>(offer.units ?? 1).fill(-unitCostOf(offer.quality, settings)) : [];
  return book({ ...producer, changedBrand: false, listedReviews: producer.reviews }, [
    ...payment("product", units),
    ...payment("warrant", offer?.warrant ? [-settings.warrantCost] : []),
    ...payment("certificate", offer?.certified ? [-(settings.certificateCost ?? 0)] : []),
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
