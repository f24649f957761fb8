import { compareText, required } from "../../core/index.js";
import type { ConsumerRound, Listing, ProducerRound, Purchase } from "../documents.js";
import { openingBalanceOf, scoreOf } from "../ledger.js";
import type { Market, Players } from "../market.js";
import type { Consumer, Player, Producer } from "../player.js";
import { buyerScoreOf, outcomeOf, purchasesOf, salesOf, valueOf, type Trade } from "../rules/trade.js";
import type { Settings } from "../settings.js";

const NO_CHALLENGE = "No Challenge";

export interface Round extends Players {
  readonly round: number;
  readonly settings: Settings;
  /** Whether Feedback has ended. Until then, ratings and challenges are pending choices, and stay private. */
  readonly settled: boolean;
}

/** The one round that has documents: the round in play, or the last until the next products are made. */
export function shownRound(market: Market): Round | undefined {
  const { lastRound, stage, settings, producers, consumers } = market;
  if (lastRound) return { ...lastRound, settings, settled: true };
  if (stage.name === "SelectRole" || stage.name === "ProducerChoice") return undefined;
  return { round: stage.round, settings, producers, consumers, settled: stage.name === "Results" };
}

/** Sorted by brand id, since the order of the seats would lead from a new brand to the old. */
export function listingsOf({ producers }: Players): Listing[] {
  return producers
    .flatMap(({ brand, offer, listedReviews: reviews }) =>
      brand && offer
        ? [{ brandId: brand.id, brandName: brand.name, price: offer.price, warrant: offer.warrant, reviews }]
        : [],
    )
    .sort((a, b) => compareText(a.brandId, b.brandId));
}

function accountIn({ round, settled }: Round, player: Player) {
  const { seat, ledger, totalScore, turns } = player;
  return { round, seat, ledger, score: settled ? scoreOf(player) : null, totalScore, turns };
}

export function producerRound(round: Round, producer: Producer): ProducerRound {
  const { offer, listedReviews, reviews, claims, changedBrand } = producer;
  const brand = required(producer.brand, "brand");
  const sales = new Map(salesOf(producer, round).map((sale) => [sale.buyer, sale]));
  const judged = round.settled ? round.consumers.map(({ seat }) => ({ seat, sale: sales.get(seat) })) : [];
  return {
    brandId: brand.id,
    brandName: brand.name,
    productQuality: offer?.quality ?? null,
    warrant: offer?.warrant ?? false,
    price: offer?.price ?? null,
    sold: [...sales.keys()],
    challenges: judged.map(({ seat, sale }) => (sale?.challenged ? seat : NO_CHALLENGE)),
    outcomes: Object.fromEntries(judged.map(({ seat, sale }) => [seat, sale ? outcomeOf(sale) : "N/A"])),
    listedReviews,
    reviews,
    claims,
    changedBrand,
    openingCapital: openingBalanceOf(producer),
    capital: producer.balance,
    ...accountIn(round, producer),
  };
}

function purchaseView({ settings, settled }: Round, trade: Trade): Purchase {
  const { brandId, brandName, quality, warrant, price } = trade;
  return {
    brandId,
    brandName,
    quality,
    warrant,
    price,
    value: valueOf(trade, settings),
    rating: settled ? trade.rating : null,
    challenged: settled && trade.challenged,
    outcome: settled ? outcomeOf(trade) : null,
    score: settled ? buyerScoreOf(trade, settings) : null,
  };
}

export function consumerRound(round: Round, consumer: Consumer): ConsumerRound {
  return {
    purchasedFrom: consumer.purchasedFrom,
    purchases: purchasesOf(consumer, round).map((trade) => purchaseView(round, trade)),
    openingWallet: openingBalanceOf(consumer),
    wallet: consumer.balance,
    ...accountIn(round, consumer),
  };
}
