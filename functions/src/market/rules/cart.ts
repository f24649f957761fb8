import { ok, randomFor, show, type Result } from "../../core/index.js";
import { book, payment } from "../ledger.js";
import type { Market } from "../market.js";
import type { Consumer } from "../player.js";
import { refuse } from "../refusals.js";
import { offerUnder, purchasesOf, salesOf } from "./trade.js";

export function fillCart(consumer: Consumer, brandIds: readonly string[], market: Market): Result<Consumer> {
  let total = 0;
  for (const [index, brandId] of brandIds.entries()) {
    const offer = offerUnder(market, consumer, brandId);
    if (!offer)
      return refuse("not-on-sale", `${show(brandId)} has nothing on sale in this round.`, { brandId });
    if (brandIds.indexOf(brandId) < index) {
      return refuse(
        "listed-twice",
        `${show(brandId)} is in the cart twice; the limit is one item a producer.`,
        { brandId },
      );
    }
    total += offer.price;
  }
  if (total > consumer.balance) {
    return refuse("unaffordable", `The cart costs ${total}, and the wallet holds only ${consumer.balance}.`, {
      what: "cart",
      cost: total,
      balance: consumer.balance,
    });
  }
  return ok({ ...consumer, cart: [...brandIds] });
}

/** Where more want a product than there are units, a draw decides who gets one, so that speed does not. */
function rationed({ producers, consumers, seed, stage }: Market): Consumer[] {
  const served = new Map<string, Consumer[]>();
  for (const { brand, offer, seat } of producers) {
    if (!brand || offer?.units === undefined) continue;
    const buyers = consumers.filter(({ cart }) => cart.includes(brand.id));
    served.set(
      brand.id,
      randomFor(seed, "rationing", stage.round, seat).shuffle(buyers).slice(0, offer.units),
    );
  }
  return consumers.map((consumer) => {
    const soldOut = consumer.cart.filter((brandId) => served.get(brandId)?.includes(consumer) === false);
    const purchasedFrom = consumer.cart.filter((brandId) => !soldOut.includes(brandId));
    return { ...consumer, purchasedFrom, ...(soldOut.length > 0 && { soldOut }) };
  });
}

/** Carts become purchases, and the money changes hands. */
export function endConsumerChoice(market: Market): Market {
  const consumers = rationed(market);
  const bought = { ...market, consumers };
  return {
    ...market,
    producers: market.producers.map((producer) => {
      const takings = salesOf(producer, bought).map(({ price }) => price);
      return book(producer, payment("sales", takings));
    }),
    consumers: consumers.map((consumer) => {
      const spending = purchasesOf(consumer, bought).map(({ price }) => -price);
      return book(consumer, payment("purchases", spending));
    }),
  };
}
