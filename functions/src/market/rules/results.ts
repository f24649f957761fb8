import { opensBlock, blockAt } from "../blocks.js";
import { book, topUp } from "../ledger.js";
import type { Market } from "../market.js";
import type { Consumer, Producer } from "../player.js";
import { lastRoundOf } from "../settings.js";
import { drawBrands } from "./brands.js";
import { drawSubMarkets } from "./matching.js";

function afresh(producer: Producer): Producer {
  return { ...producer, ledger: [], turns: [], claims: [0, 0], offer: null };
}

function emptyHanded(consumer: Consumer): Consumer {
  return {
    ...consumer,
    ledger: [],
    turns: [],
    purchasedFrom: [],
    soldOut: undefined,
    consumerReviews: {},
    challenged: [],
    itemResults: [],
  };
}

/** A market, its rounds that count, and each block start with new names and partners, no reviews, and bots that know nothing. */
export function startAnew(market: Market): Market {
  const producers = market.producers.map((producer): Producer => ({
    ...producer,
    reviews: [0, 0],
    changedBrand: false,
    lessons: [],
    corrections: undefined,
  }));
  const consumers = market.consumers.map((consumer) => ({ ...consumer, corrections: undefined }));
  return drawSubMarkets(drawBrands({ ...market, producers, consumers }, () => true));
}

/** The money of the practice does not carry over either. */
function endPractice(market: Market): Market {
  const { initialCapital, initialWallet } = market.settings;
  return startAnew({
    ...market,
    producers: market.producers.map((producer) => ({ ...afresh(producer), balance: initialCapital })),
    consumers: market.consumers.map((consumer) => ({ ...emptyHanded(consumer), balance: initialWallet })),
  });
}

/** Under `rematch` everyone is renamed, so that reviews are all that a buyer knows of a seller. */
function renamed(market: Market): Market {
  const producers = market.producers.map((one): Producer =>
    one.changedBrand ? { ...one, reviews: [0, 0] } : one,
  );
  const { rematch = false } = market.settings;
  const named = drawBrands({ ...market, producers }, ({ changedBrand }) => changedBrand || rematch);
  return rematch ? drawSubMarkets(named) : named;
}

/** Closes the round. The top-ups open the next round's ledger, so the last round is followed by none. */
export function endResults(market: Market): Market {
  const { stage, producers, consumers } = market;
  const { rounds, practiceRounds, hiddenQuality } = market.settings;
  const lastRound = { round: stage.round, producers, consumers, hiddenQuality };
  if (stage.round === practiceRounds) return endPractice({ ...market, lastRound });
  const goesOn = stage.round < lastRoundOf(market.settings);
  const block = goesOn && opensBlock(market, stage.round + 1) ? blockAt(market, stage.round + 1) : undefined;
  // A host may have shortened the market since the blocks were planned.
  const settings = block
    ? { ...block.settings, rounds, ...(practiceRounds !== undefined && { practiceRounds }) }
    : market.settings;
  const between = (amount: number) => (goesOn ? topUp("results-top-up", amount) : []);
  const next: Market = {
    ...market,
    settings,
    lastRound,
    producers: producers.map((producer) => book(afresh(producer), between(settings.capitalTopUp))),
    consumers: consumers.map((consumer) => book(emptyHanded(consumer), between(settings.resultsWalletTopUp))),
  };
  return block ? startAnew(next) : renamed(next);
}
