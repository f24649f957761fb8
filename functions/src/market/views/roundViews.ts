import { compareText, required } from "../../core/index.js";
import type { ConsumerRound, Listing, ProducerRound, Purchase } from "../documents.js";
import { openingBalanceOf, scoreOf } from "../ledger.js";
import type { Market, Players } from "../market.js";
import type { ChallengeOutcome, Consumer, Player, Producer, Verdict } from "../player.js";
import { purchasesOf, salesOf, valueOf, type Trade } from "../rules/trade.js";
import { isPractice, type Settings } from "../settings.js";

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

function accountIn({ round, settings, settled }: Round, player: Player) {
  const { seat, ledger, totalScore, turns } = player;
  return {
    round,
    seat,
    ledger,
    score: settled ? scoreOf(player) : null,
    totalScore,
    turns,
    ...(isPractice(round, settings) && { practice: true as const }),
  };
}

function outcomeShown(challenged: boolean, verdict: Verdict | undefined): ChallengeOutcome {
  return !challenged ? "N/A" : verdict?.[2] ? "Challenge Lost" : "Challenge Won";
}

export function producerRound(round: Round, producer: Producer): ProducerRound {
  const { offer, listedReviews, reviews, claims, changedBrand } = producer;
  const brand = required(producer.brand, "brand");
  const judged = round.settled ? round.consumers : [];
  const outcomeFor = ({ purchasedFrom, challenged, verdicts }: Consumer) =>
    outcomeShown(challenged.includes(brand.id), verdicts[purchasedFrom.indexOf(brand.id)]);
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
    ...accountIn(round, producer),
  };
}

function purchaseView({ settings, settled }: Round, trade: Trade, verdict: Verdict | undefined): Purchase {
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
  };
}

export function consumerRound(round: Round, consumer: Consumer): ConsumerRound {
  return {
    purchasedFrom: consumer.purchasedFrom,
    purchases: purchasesOf(consumer, round).map((trade, i) =>
      purchaseView(round, trade, consumer.verdicts[i]),
    ),
    openingWallet: openingBalanceOf(consumer),
    wallet: consumer.balance,
    ...accountIn(round, consumer),
  };
}
