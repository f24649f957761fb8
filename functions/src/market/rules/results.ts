import { book, topUp } from "../ledger.js";
import type { Market } from "../market.js";
import type { Consumer, Producer } from "../player.js";
import { drawBrands } from "./brands.js";

function afresh(producer: Producer): Producer {
  return { ...producer, ledger: [], turns: [], claims: [0, 0], offer: null };
}

function emptyHanded(consumer: Consumer): Consumer {
  return { ...consumer, ledger: [], turns: [], purchasedFrom: [], consumerReviews: {}, challenged: [] };
}

/** Closes the round. The top-ups open the next round's ledger, so the last round is followed by none. */
export function endResults(market: Market): Market {
  const { stage, settings, producers, consumers } = market;
  const between = (amount: number) => (stage.round < settings.rounds ? topUp("results-top-up", amount) : []);
  const next: Market = {
    ...market,
    lastRound: { round: stage.round, producers, consumers },
    producers: producers.map((producer) => book(afresh(producer), between(settings.capitalTopUp))),
    consumers: consumers.map((consumer) => book(emptyHanded(consumer), between(settings.resultsWalletTopUp))),
  };
  return drawBrands(next, (producer) => producer.changedBrand);
}
