import { book, topUp } from "../ledger.js";
import type { Market } from "../market.js";
import type { Consumer, Producer } from "../player.js";
import { lastRoundOf } from "../settings.js";
import { drawBrands } from "./brands.js";

function afresh(producer: Producer): Producer {
  return { ...producer, ledger: [], turns: [], claims: [0, 0], offer: null };
}

function emptyHanded(consumer: Consumer): Consumer {
  return {
    ...consumer,
    ledger: [],
    turns: [],
    purchasedFrom: [],
    consumerReviews: {},
    challenged: [],
    verdicts: [],
  };
}

/** Nothing of the practice carries over: not money, not a name or its reviews, and not what a bot has learned. */
function endPractice(market: Market): Market {
  const { initialCapital, initialWallet } = market.settings;
  const producers = market.producers.map((producer) => ({
    ...afresh(producer),
    balance: initialCapital,
    changedBrand: false,
    lessons: [],
  }));
  const consumers = market.consumers.map((consumer) => ({
    ...emptyHanded(consumer),
    balance: initialWallet,
  }));
  return drawBrands({ ...market, producers, consumers }, () => true);
}

/** Closes the round. The top-ups open the next round's ledger, so the last round is followed by none. */
export function endResults(market: Market): Market {
  const { stage, settings, producers, consumers } = market;
  const lastRound = { round: stage.round, producers, consumers };
  if (stage.round === settings.practiceRounds) return endPractice({ ...market, lastRound });
  const between = (amount: number) =>
    stage.round < lastRoundOf(settings) ? topUp("results-top-up", amount) : [];
  const next: Market = {
    ...market,
    lastRound,
    producers: producers.map((producer) => book(afresh(producer), between(settings.capitalTopUp))),
    consumers: consumers.map((consumer) => book(emptyHanded(consumer), between(settings.resultsWalletTopUp))),
  };
  return drawBrands(next, (producer) => producer.changedBrand);
}
