import type { ProducerRound, ProducerView } from "../documents.js";
import type { Lesson, ProducerBot } from "../player.js";
import { BOT_HABITS, type Decision, type ProducerSight } from "./sight.js";

type Option = ProducerView["options"][number];
type Plan = Pick<Option, "quality" | "warrant">;

const isPlan = (plan: Plan) => (other: Plan) =>
  other.quality === plan.quality && other.warrant === plan.warrant;

/** Tries each plan once, and then mostly repeats the one that has scored best. */
function learnedOption(
  options: Option[],
  lessons: readonly Lesson[],
  { random }: ProducerSight,
): Option | undefined {
  const shuffled = random.shuffle(options);
  if (random.chance(BOT_HABITS.exploreChance)) return shuffled[0];
  const meanScore = (option: Option): number => {
    const lesson = lessons.find(isPlan(option));
    return lesson ? lesson.points / lesson.tries : Number.MAX_SAFE_INTEGER;
  };
  return shuffled.sort((a, b) => meanScore(b) - meanScore(a))[0];
}

function chosenOption(
  bot: ProducerBot,
  lessons: readonly Lesson[],
  sight: ProducerSight,
): Option | undefined {
  // A certificate is taken where there is one. Of two adverts for a product, the higher comes first.
  const options = sight.me.options
    .filter(({ affordable }) => affordable)
    .sort((a, b) => Number(!a.certified) - Number(!b.certified));
  if (bot === "learning") return learnedOption(options, lessons, sight);
  const quality = bot === "honest" ? "high" : "low";
  const warrant = bot === "honest" || sight.random.chance(BOT_HABITS.bluffChance);
  return options.find(isPlan({ quality, warrant })) ?? options.find(isPlan({ quality, warrant: false }));
}

/** It makes a unit for every buyer, as far as its capital goes. */
function unitsOf({ cost, unitCost }: Option, { settings, me }: ProducerSight): number | undefined {
  if (unitCost === undefined) return undefined;
  const affordable = unitCost === 0 ? Infinity : 1 + Math.floor((me.capital - cost) / unitCost);
  return Math.min(settings.maxUnits ?? 1, me.buyers, affordable);
}

export function scriptedOffer(
  bot: ProducerBot,
  lessons: readonly Lesson[],
  sight: ProducerSight,
): Decision<"offer"> {
  const option = chosenOption(bot, lessons, sight);
  if (!option) return { quality: "none" };
  const { quality, warrant, advertised, certified } = option;
  const range = sight.settings.priceRange;
  const price = range ? sight.random.int(range.min, range.max) : undefined;
  return { quality, warrant, advertised, certified, price, units: unitsOf(option, sight) };
}

export function wantsNewBrand(bot: ProducerBot, { reviews: [positive, negative] }: ProducerView): boolean {
  return bot !== "honest" && bot !== "cheating" && negative > positive;
}

/** Adds a scored round to what a learner remembers. */
export function learnFrom(
  { productQuality, warrant, score }: ProducerRound,
  lessons: readonly Lesson[],
): Lesson[] {
  if (productQuality === null || score === null) return [...lessons];
  const plan = { quality: productQuality, warrant };
  const known = lessons.find(isPlan(plan));
  const lesson = { ...plan, tries: (known?.tries ?? 0) + 1, points: (known?.points ?? 0) + score };
  return [...lessons.filter((other) => other !== known), lesson];
}
