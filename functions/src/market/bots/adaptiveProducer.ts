import type { ProducerView } from "../documents.js";
import { extrasOf, type Offer } from "../player.js";
import { askedPriceOf, canAfford, costOf } from "../rules/products.js";
import type { Learner, Prospect } from "./learning.js";
import type { Decision, ProducerSight } from "./sight.js";

/** The places in `priceRange` that it tries. */
const PRICE_POINTS = [0.25, 0.5, 0.75];

/**
 * Its first guess is the most that an offer can pay: every buyer takes it, unless it costs more than it claims to be
 * worth, and nobody challenges. So whatever a review or a challenge costs, it has to find out.
 */
function prospectOf(offer: Offer, { settings, me }: ProducerSight): Prospect {
  const { quality, advertised, warrant, certified, price, units } = offer;
  const worth = advertised === "low" ? settings.lowValue : settings.highValue;
  const sales = price > worth ? 0 : Math.min(me.buyers, units ?? Infinity);
  return {
    kind: [quality, advertised, warrant, certified, price, units].join(),
    guess: sales * price - costOf(offer, settings),
  };
}

function variantsOf(option: ProducerView["options"][number], { settings, me }: ProducerSight): Offer[] {
  const { priceRange: range, maxUnits } = settings;
  const premium = option.price - askedPriceOf(option, settings);
  const prices = range
    ? PRICE_POINTS.map((point) => premium + Math.round(range.min + point * (range.max - range.min)))
    : [option.price];
  const most = Math.min(maxUnits ?? 1, me.buyers);
  const amounts = maxUnits ? [1, Math.ceil(most / 2), most] : [undefined];
  return [...new Set(prices)].flatMap((price) =>
    [...new Set(amounts)].map((units) => ({ ...option, price, units })),
  );
}

export function adaptiveOffer(learner: Learner, sight: ProducerSight): Decision<"offer"> {
  const { settings, me, random } = sight;
  const assessed = me.options
    .flatMap((option) => variantsOf(option, sight))
    .filter((offer) => canAfford({ balance: me.capital }, offer, settings))
    .map((offer) => ({ offer, points: learner.assess(prospectOf(offer, sight)) }));
  const best = Math.max(...assessed.map(({ points }) => points));
  // Making nothing pays nothing for sure.
  if (best < 0) return { quality: "none" };
  const { offer } = random.weighted(assessed, ({ points }) => learner.oddsAt(points - best));
  return {
    quality: offer.quality,
    warrant: offer.warrant,
    price: askedPriceOf(offer, settings),
    ...extrasOf(offer),
  };
}

export function producerOutcomes(sight: ProducerSight): [Prospect, number][] {
  const { me, myRound } = sight;
  return me.offer && myRound ? [[prospectOf(me.offer, sight), myRound.score ?? 0]] : [];
}
