import type { Listing } from "../documents.js";
import type { ConsumerBot } from "../player.js";
import type { Settings } from "../settings.js";
import type { Prospect, Learner } from "./learning.js";
import { BOT_HABITS, type ConsumerSight, type Decision } from "./sight.js";

/** The chance of high quality, by Laplace's rule: a brand without reviews gets even odds. Nobody claims less than the truth. */
function trustIn(bot: ConsumerBot, { quality, advertised, reviews: [positive, negative] }: Listing): number {
  if (quality !== undefined || advertised === "low") return Number(quality === "high");
  return bot === "trusting" ? 1 : (positive + 1) / (positive + negative + 2);
}

const wouldChallenge = (bot: ConsumerBot, warrant: boolean): boolean => warrant && bot !== "trusting";

/** What a bot expects to gain by an item, the reward for exposing a false warrant included. */
function expectedGain(bot: ConsumerBot, listing: Listing, settings: Settings): number {
  const { highValue, lowValue, challengeReward } = settings;
  const trust = trustIn(bot, listing);
  const redress = wouldChallenge(bot, listing.warrant) ? challengeReward : 0;
  return trust * highValue + (1 - trust) * (lowValue + redress) - listing.price;
}

/** An adaptive buyer tells items apart by what they claim, what backs that, and which way their reviews lean. */
function prospectOf(listing: Listing, settings: Settings): Prospect {
  const { advertised, quality, warrant, reviews } = listing;
  return {
    kind: [advertised, quality, warrant, Math.sign(reviews[0] - reviews[1])].join(),
    guess: expectedGain("adaptive", listing, settings),
  };
}

export function consumerOutcomes({ myRound, listings, settings }: ConsumerSight): [Prospect, number][] {
  return listings.flatMap((listing): [Prospect, number][] => {
    const purchase = myRound?.purchases.find(({ brandId }) => brandId === listing.brandId);
    return purchase ? [[prospectOf(listing, settings), purchase.score ?? 0]] : [];
  });
}

export function cartOf(bot: ConsumerBot, learner: Learner, sight: ConsumerSight): Decision<"cart"> {
  const { settings, me, listings, random } = sight;
  const gain = (listing: Listing): number =>
    bot === "adaptive" ? learner.assess(prospectOf(listing, settings)) : expectedGain(bot, listing, settings);
  // A sceptic shuns a brand with a bad name. A challenger will buy from it, for the reward.
  function isWanted(listing: Listing): boolean {
    if (bot === "adaptive") return random.chance(1 / (1 + learner.oddsAt(-gain(listing))));
    const isShunned = bot === "sceptical" && !listing.quality && listing.reviews[0] < listing.reviews[1];
    return !isShunned && gain(listing) >= 0;
  }
  const wanted = random.shuffle(listings.filter(isWanted)).sort((a, b) => gain(b) - gain(a));
  const brandIds: string[] = [];
  let left = me.wallet;
  for (const { brandId, price, warrant } of wanted) {
    const feeKeptBack = wouldChallenge(bot, warrant) ? settings.challengeCost : 0;
    if (price + feeKeptBack > left) continue;
    left -= price + feeKeptBack;
    brandIds.push(brandId);
  }
  return { brandIds };
}

/** Every bot rates truthfully. All but the trusting challenge a false warrant when they have the fee. */
export function feedbackOf(
  bot: ConsumerBot,
  { settings, me, myRound, random }: ConsumerSight,
): Decision<"feedback"> {
  let left = me.wallet;
  const items = (myRound?.purchases ?? []).map(({ brandId, quality, warrant }) => {
    const challenge = wouldChallenge(bot, warrant) && quality === "low" && settings.challengeCost <= left;
    if (challenge) left -= settings.challengeCost;
    const verdict = quality === "high" ? (1 as const) : (-1 as const);
    const rates = settings.ratings !== false && random.chance(BOT_HABITS.rateChance);
    return { brandId, challenge, rating: rates ? verdict : null };
  });
  return { items };
}
