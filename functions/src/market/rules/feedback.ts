import { ok, show, type Result } from "../../core/index.js";
import type { PayloadOf } from "../actions.js";
import { book, enjoyment, payment, scoreOf } from "../ledger.js";
import type { Market } from "../market.js";
import type { ChallengeOutcome, Consumer, Player, Producer } from "../player.js";
import { refuse } from "../refusals.js";
import { isPractice } from "../settings.js";
import { switchedOff } from "./offer.js";
import {
  offerUnder,
  outcomeOf,
  purchasesOf,
  reviewFrom,
  salesOf,
  valueOf,
  resultOfItem,
  type Trade,
} from "./trade.js";

type Items = PayloadOf<"feedback">["items"];

export function giveFeedback(consumer: Consumer, items: Items, market: Market): Result<Consumer> {
  const { treatment, ratings, challengeCost } = market.settings;
  const consumerReviews: Consumer["consumerReviews"] = {};
  const challenged: string[] = [];
  for (const [index, { brandId, rating, challenge }] of items.entries()) {
    if (items.findIndex((item) => item.brandId === brandId) < index) {
      return refuse("listed-twice", `There is more than one piece of feedback on ${show(brandId)}.`, {
        brandId,
      });
    }
    if (rating === null && !challenge) continue;
    if (!consumer.purchasedFrom.includes(brandId)) {
      return refuse(
        "not-bought",
        `Only a buyer of ${show(brandId)} may ${challenge ? "challenge" : "rate"} it.`,
        { brandId },
      );
    }
    if (rating !== null && ratings === false) return switchedOff("ratings", "ratings");
    if (challenge && treatment !== "warrants") {
      return refuse("no-warrants", "There are no challenges in this market.");
    }
    if (challenge && !offerUnder(market, consumer, brandId)?.warrant) {
      return refuse("not-warranted", `${show(brandId)} gave no warrant, so it cannot be challenged.`, {
        brandId,
      });
    }
    if (rating !== null) consumerReviews[brandId] = rating;
    if (challenge) challenged.push(brandId);
  }
  // Even a challenge that is sure to succeed needs its fee in the wallet.
  const fees = challenged.length * challengeCost;
  if (fees > consumer.balance) {
    const wallet = consumer.balance;
    return refuse(
      "unaffordable",
      `The challenge fees come to ${fees}, and the wallet holds only ${wallet}.`,
      { what: "challenges", cost: fees, balance: wallet },
    );
  }
  return ok({ ...consumer, consumerReviews, challenged });
}

function endingIn(outcome: ChallengeOutcome, trades: readonly Trade[]): Trade[] {
  return trades.filter((trade) => outcomeOf(trade) === outcome);
}

function scored<P extends Player>(player: P, { stage, settings }: Market): P {
  return isPractice(stage.round, settings)
    ? player
    : { ...player, totalScore: player.totalScore + scoreOf(player) };
}

function settleProducer(producer: Producer, market: Market): Producer {
  const { warrantCost, challengeReward } = market.settings;
  const sales = salesOf(producer, market);
  const won = endingIn("Challenge Won", sales);
  const lost = endingIn("Challenge Lost", sales);
  const newReviews = (sign: 1 | -1): number =>
    sales.filter((sale) => reviewFrom(sale, market.settings) === sign).length;
  const [positive, negative] = producer.reviews;
  const reviewed: Producer = {
    ...producer,
    reviews: [positive + newReviews(1), negative + newReviews(-1)],
    claims: [won.length, lost.length],
  };
  const refund = won.length > 0 ? [warrantCost] : [];
  const rewards = lost.map(() => -challengeReward);
  const lines = [...payment("warrant-refund", refund), ...payment("rewards-paid", rewards)];
  return scored(book(reviewed, lines), market);
}

function settleConsumer(consumer: Consumer, market: Market): Consumer {
  const { settings } = market;
  const purchases = purchasesOf(consumer, market);
  const values = purchases.map((purchase) => valueOf(purchase, settings));
  const fees = endingIn("Challenge Won", purchases).map(() => -settings.challengeCost);
  const rewards = endingIn("Challenge Lost", purchases).map(() => settings.challengeReward);
  const lines = [...enjoyment(values), ...payment("challenge-fees", fees), ...payment("rewards", rewards)];
  const itemResults = purchases.map((purchase) => resultOfItem(purchase, settings));
  return scored(book({ ...consumer, cart: [], itemResults }, lines), market);
}

/** Challenges are decided, reputations move, and the round is scored. */
export function endFeedback(market: Market): Market {
  return {
    ...market,
    producers: market.producers.map((producer) => settleProducer(producer, market)),
    consumers: market.consumers.map((consumer) => settleConsumer(consumer, market)),
  };
}
