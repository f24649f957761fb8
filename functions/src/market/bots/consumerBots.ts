import type { Choice } from "../actions.js";
import type { Listing } from "../documents.js";
import type { ConsumerBot } from "../player.js";
import type { Settings } from "../settings.js";
import { BOT_HABITS, type ConsumerSight } from "./sight.js";

/** The chance of high quality, by Laplace's rule: a brand without reviews gets even odds. */
function trustIn({ reviews: [positive, negative] }: Listing): number {
  return (positive + 1) / (positive + negative + 2);
}

const wouldChallenge = (bot: ConsumerBot, warrant: boolean): boolean => warrant && bot !== "trusting";

/** What a bot expects to gain by an item, the reward for exposing a false warrant included. */
function expectedGain(bot: ConsumerBot, listing: Listing, settings: Settings): number {
  const { highValue, lowValue, challengeReward } = settings;
  const trust = bot === "trusting" ? 1 : trustIn(listing);
  const redress = wouldChallenge(bot, listing.warrant) ? challengeReward : 0;
  return trust * highValue + (1 - trust) * (lowValue + redress) - listing.price;
}

/** A sceptic shuns a brand with a bad name. A challenger will buy from it, for the reward. */
function isWanted(bot: ConsumerBot, listing: Listing, settings: Settings): boolean {
  const isShunned = bot === "sceptical" && trustIn(listing) < 0.5;
  return !isShunned && expectedGain(bot, listing, settings) >= 0;
}

function cart(bot: ConsumerBot, { settings, round, me, listings, random }: ConsumerSight): Choice {
  const gain = (listing: Listing): number => expectedGain(bot, listing, settings);
  const wanted = random
    .shuffle(listings.filter((listing) => isWanted(bot, listing, settings)))
    .sort((a, b) => gain(b) - gain(a));
  const brandIds: string[] = [];
  let left = me.wallet;
  for (const { brandId, price, warrant } of wanted) {
    const feeKeptBack = wouldChallenge(bot, warrant) ? settings.challengeCost : 0;
    if (price + feeKeptBack > left) continue;
    left -= price + feeKeptBack;
    brandIds.push(brandId);
  }
  return { type: "cart", payload: { round, stage: "ConsumerChoice", brandIds } };
}

/** Every bot rates truthfully. All but the trusting challenge a false warrant when they have the fee. */
function feedback(bot: ConsumerBot, { settings, round, me, myRound, random }: ConsumerSight): Choice {
  let left = me.wallet;
  const items = (myRound?.purchases ?? []).map(({ brandId, quality, warrant }) => {
    const challenge = wouldChallenge(bot, warrant) && quality === "low" && settings.challengeCost <= left;
    if (challenge) left -= settings.challengeCost;
    const verdict = quality === "high" ? (1 as const) : (-1 as const);
    return { brandId, challenge, rating: random.chance(BOT_HABITS.rateChance) ? verdict : null };
  });
  return { type: "feedback", payload: { round, stage: "Feedback", items } };
}

/** A consumer's choice in ConsumerChoice or Feedback. */
export function consumerChoice(bot: ConsumerBot, sight: ConsumerSight): Choice {
  return sight.me.task === "cart" ? cart(bot, sight) : feedback(bot, sight);
}
