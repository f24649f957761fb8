import type { Choice } from "../actions.js";
import type { ProducerRound, ProducerView } from "../documents.js";
import type { Lesson, ProducerBot } from "../player.js";
import { BOT_HABITS, type ProducerSight } from "./sight.js";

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
  const options = sight.me.options.filter(({ affordable }) => affordable);
  if (bot === "learning") return learnedOption(options, lessons, sight);
  const quality = bot === "honest" ? "high" : "low";
  const warrant = bot === "honest" || sight.random.chance(BOT_HABITS.bluffChance);
  return options.find(isPlan({ quality, warrant })) ?? options.find(isPlan({ quality, warrant: false }));
}

function offer(bot: ProducerBot, lessons: readonly Lesson[], sight: ProducerSight): Choice {
  const { round, settings, random } = sight;
  const { quality = "none", warrant = false } = chosenOption(bot, lessons, sight) ?? {};
  const range = quality === "none" ? null : settings.priceRange;
  const price = range ? random.int(range.min, range.max) : undefined;
  return { type: "offer", payload: { round, stage: "ProducerChoice", quality, warrant, price } };
}

function wantsNewBrand(bot: ProducerBot, { reviews: [positive, negative] }: ProducerView): boolean {
  return (bot === "cheat-and-rebrand" || bot === "learning") && negative > positive;
}

/** A producer's choice in ProducerChoice or Results. */
export function producerChoice(bot: ProducerBot, lessons: readonly Lesson[], sight: ProducerSight): Choice {
  const { me, round } = sight;
  if (me.task === "offer") return offer(bot, lessons, sight);
  return { type: "rebrand", payload: { round, stage: "Results", changedBrand: wantsNewBrand(bot, me) } };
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
