import { compareText, required } from "../../core/index.js";
import { blockAt } from "../blocks.js";
import type { ConsumerRound, Listing, ProducerRound, Purchase } from "../documents.js";
import { openingBalanceOf, scoreOf } from "../ledger.js";
import type { Market, Players } from "../market.js";
import {
  canMeet,
  extrasOf,
  type ChallengeOutcome,
  type Consumer,
  type Player,
  type Producer,
  type ItemResult,
} from "../player.js";
import { purchasesOf, salesOf, valueOf, type Trade } from "../rules/trade.js";
import { isPractice, type Settings } from "../settings.js";

const NO_CHALLENGE = "No Challenge";

export interface Round extends Players {
  readonly round: number;
  readonly settings: Settings;
  /** As it was in this round, which may have been the last of its block. */
  readonly hiddenQuality?: boolean;
  readonly block?: number;
  /** Whether Feedback has ended. Until then, ratings and challenges are pending choices, and stay private. */
  readonly settled: boolean;
}

/** The one round that has documents: the round in play, or the last until the next products are made. */
export function shownRound(market: Market): Round | undefined {
  const { lastRound, stage, settings, blocks, producers, consumers } = market;
  if (!lastRound && (stage.name === "SelectRole" || stage.name === "ProducerChoice")) return undefined;
  const shown = lastRound ?? {
    round: stage.round,
    producers,
    consumers,
    hiddenQuality: settings.hiddenQuality,
  };
  const block = blocks && blocks.findIndex((one) => one === blockAt(market, shown.round)) + 1;
  return { settings, block, settled: lastRound !== null || stage.name === "Results", ...shown };
}

/** Sorted by brand id, since the order of the seats would lead from a new brand to the old. */
export function listingsOf({ producers, hiddenQuality = true }: Round, shopper?: Consumer): Listing[] {
  return producers
    .flatMap((producer): Listing[] => {
      const { brand, offer, listedReviews: reviews } = producer;
      if (!brand || !offer || (shopper && !canMeet(producer, shopper))) return [];
      const { price, warrant, quality, certified } = offer;
      const fact = (certified ?? !hiddenQuality) && { quality };
      return [
        { brandId: brand.id, brandName: brand.name, price, warrant, reviews, ...extrasOf(offer), ...fact },
      ];
    })
    .sort((a, b) => compareText(a.brandId, b.brandId));
}

function accountIn({ round, settings, settled, block }: Round, player: Player) {
  const { seat, ledger, totalScore, turns, subMarket } = player;
  return {
    round,
    seat,
    ledger,
    score: settled ? scoreOf(player) : null,
    totalScore,
    turns,
    ...(isPractice(round, settings) && { practice: true as const }),
    ...(block && { block }),
    ...(subMarket && { subMarket }),
  };
}

function outcomeShown(challenged: boolean, verdict: ItemResult | undefined): ChallengeOutcome {
  return !challenged ? "N/A" : verdict?.[2] ? "Challenge Lost" : "Challenge Won";
}

export function producerRound(round: Round, producer: Producer): ProducerRound {
  const { offer, listedReviews, reviews, claims, changedBrand } = producer;
  const brand = required(producer.brand, "brand");
  const judged = round.settled ? round.consumers : [];
  const outcomeFor = ({ purchasedFrom, challenged, itemResults }: Consumer) =>
    outcomeShown(challenged.includes(brand.id), itemResults[purchasedFrom.indexOf(brand.id)]);
  return {
    brandId: brand.id,
    brandName: brand.name,
    productQuality: offer?.quality ?? null,
    warrant: offer?.warrant ?? false,
    price: offer?.price ?? null,
    sold: salesOf(producer, round).map(({ buyer }) => buyer),
    challenges: judged.map(({ seat, challenged }) => (challenged.includes(brand.id) ? seat : NO_CHALLENGE)),
    outcomes: Object.fromEntries(judged.map((consumer) => [consumer.seat, outcomeFor(consumer)])),
    listedReviews,
    reviews,
    claims,
    changedBrand,
    openingCapital: openingBalanceOf(producer),
    capital: producer.balance,
    ...(offer && extrasOf(offer)),
    ...accountIn(round, producer),
  };
}

function purchaseView({ settings, settled }: Round, trade: Trade, verdict: ItemResult | undefined): Purchase {
  const [value, score] = verdict ?? [valueOf(trade, settings), null];
  const { brandId, brandName, quality, warrant, price } = trade;
  return {
    brandId,
    brandName,
    quality,
    warrant,
    price,
    value,
    rating: settled ? trade.rating : null,
    challenged: settled && trade.challenged,
    outcome: settled ? outcomeShown(trade.challenged, verdict) : null,
    score,
    ...extrasOf(trade),
  };
}

export function consumerRound(round: Round, consumer: Consumer): ConsumerRound {
  return {
    purchasedFrom: consumer.purchasedFrom,
    purchases: purchasesOf(consumer, round).map((trade, i) =>
      purchaseView(round, trade, consumer.itemResults[i]),
    ),
    openingWallet: openingBalanceOf(consumer),
    wallet: consumer.balance,
    ...(consumer.soldOut && { soldOut: consumer.soldOut }),
    ...(consumer.subMarket && { listings: listingsOf(round, consumer) }),
    ...accountIn(round, consumer),
  };
}
