import { mean } from "simple-statistics";
import { required, sumOf, type Checked } from "../../core/index.js";
import { isShare, type Measure } from "../analysis/measures.js";
import {
  groupSizeFor,
  paired,
  pooledDeviation,
  POWER,
  rounded,
  SIGNIFICANCE,
  type ContrastName,
} from "../analysis/statistics.js";
import type { Design } from "../experiment/design.js";
import { decimalsOf, mostOwed } from "../experiment/pay.js";
import { MARKET_LIMITS } from "../limits.js";
import { observe, peopleInOneOfEach, type SimulationOptions } from "./simulateMarket.js";
import { factorsOf } from "../experiment/factors.js";
import { chosenSettingsOf, seatsIn, groupSizeOf, blocksOf, peopleSeatsOf } from "../experiment/treatments.js";
import { settingsFrom, lastRoundOf } from "../settings.js";
import { peopleInMarket } from "./botMarket.js";

/** In standard deviations. To find less takes over 15 million markets. */
const SMALLEST_EFFECT = 0.001;

/** Rounds of one seat. A plan needs only a rough spread, and for the pay alone far less. */
const WORK = { forSpread: 24_000, forPay: 3_000 };
const MARKETS = { fewest: 2, fewestForSpread: 10, most: 200 };

/** `effect` and `sd` are in the measure's own unit, which for a share is percentage points. */
export interface PlanOptions extends SimulationOptions {
  readonly measure: Measure;
  readonly effect: number;
  /** Between the markets of one treatment; for blocks, of a market's own difference. Left out, it is the bots'. */
  readonly sd?: number;
  /** By default a main effect in a 2×2, the blocks of a lone treatment, and else a difference between two. */
  readonly contrast?: ContrastName;
}

export interface StudyPlan {
  readonly measure: Measure;
  readonly effect: number;
  readonly sd: number;
  readonly sdFrom: "given" | "bots";
  readonly contrast: ContrastName;
  /** What each treatment of a 2×2 would need for an interaction of the same size. */
  readonly marketsForInteraction?: number;
  readonly significance: number;
  readonly power: number;
  readonly marketsPerTreatment: number;
  readonly markets: number;
  readonly people: number;
  readonly currency: string;
  /** Show-up fees, and bonuses as the bots earn them. Fees for the released, and the platform's, come on top. */
  readonly expectedCost: number;
  /** If everyone earned the most that they can. */
  readonly mostCost: number;
  readonly warnings: readonly string[];
}

function warningsOn(
  { treatments, maxParticipants, pay }: Design,
  {
    contrast,
    people,
    expectedCost,
    measure,
  }: Pick<StudyPlan, "contrast" | "people" | "expectedCost" | "measure">,
  measuredShare: number,
): string[] {
  const warnings = [
    measuredShare === 0 && `No person's seat has ${measure}, so this is planned for whole markets.`,
    measuredShare > 0 &&
      measuredShare < 0.9 &&
      `Only ${Math.round(100 * measuredShare)}% of markets give ${measure} for a person. The size counts only those, so run more.`,
    contrast === "difference" &&
      treatments.length === 1 &&
      "The file has one treatment, so the people and the cost are those of one side only.",
    contrast === "difference" &&
      treatments.length > 2 &&
      "The size is for one comparison of two treatments, with no correction for making several.",
    people > MARKET_LIMITS.participants &&
      `One experiment takes at most ${MARKET_LIMITS.participants} people.`,
    people > maxParticipants && `maxParticipants is ${maxParticipants}, and this needs ${people}.`,
    expectedCost > (pay.budget ?? Infinity) &&
      `pay.budget is ${pay.budget}, and this is expected to cost ${expectedCost}.`,
  ];
  return warnings.filter((warning) => warning !== false);
}

/** The rounds of all seats in one market of each treatment. */
export function workOfMarkets(design: Design): number {
  return sumOf(design.treatments, (treatment) => {
    const settings = settingsFrom(chosenSettingsOf(design, treatment));
    return seatsIn(groupSizeOf(design, treatment)) * lastRoundOf(settings);
  });
}

/** How many markets of each treatment the bots need to play for a plan. */
export function marketsToPlay(design: Design, { sd }: Pick<PlanOptions, "sd">): number {
  const [allowed, fewest] =
    sd === undefined ? [WORK.forSpread, MARKETS.fewestForSpread] : [WORK.forPay, MARKETS.fewest];
  return Math.min(Math.max(Math.floor(allowed / workOfMarkets(design)), fewest), MARKETS.most);
}

function contrastsOf(design: Design): ContrastName[] {
  const hasBlocks = design.treatments.every((treatment) => blocksOf(design, treatment).length > 0);
  const between: ContrastName[] = factorsOf(design) ? ["main", "interaction", "difference"] : ["difference"];
  if (!hasBlocks) return between;
  return design.treatments.length === 1 ? ["blocks", ...between] : [...between, "blocks"];
}

/** How large a study must be for a two-sided t-test on its markets to find an effect, and what it would cost. */
export function planStudy(design: Design, options: PlanOptions): Checked<StudyPlan> {
  const problem = (field: string, message: string) => ({
    ok: false as const,
    problems: [{ path: [field], message }],
  });
  const contrasts = contrastsOf(design);
  const { measure, effect, contrast = required(contrasts[0], "contrast") } = options;
  if (!contrasts.includes(contrast))
    return problem("contrast", `this design has no ${contrast}, only ${contrasts.join(" and ")}`);
  const runs = design.treatments.map((treatment) => observe(design, treatment, options));
  const ofPeople = runs.map(({ markets }) => markets.map(({ people }) => people[measure]));
  const measuredShare = mean(ofPeople.flat().map((value) => Number(value !== null)));
  const spread = runs.map(({ markets, observations }, i) => {
    const inBlock = (place: number) => markets.map(({ blocks }) => blocks[place]?.[measure] ?? null);
    if (contrast === "blocks") return paired(inBlock(1), inBlock(0));
    return (measuredShare > 0 ? ofPeople[i] : undefined) ?? observations[measure];
  });
  const sd = options.sd ?? rounded((pooledDeviation(spread) ?? 0) * (isShare(measure) ? 100 : 1));
  if (!(sd > 0)) return problem("sd", `the bots' markets do not differ in ${measure}, so it must be given`);
  if (!(Math.abs(effect) / sd >= SMALLEST_EFFECT)) {
    return problem("effect", `${effect} is too small to find beside a standard deviation of ${sd}`);
  }

  const marketsPerTreatment = groupSizeFor(Math.abs(effect) / sd, contrast);
  const people = marketsPerTreatment * peopleInOneOfEach(design);
  const costOfOneOfEach = sumOf(runs, ({ treatment, pay }) => {
    const size = peopleSeatsOf(design, treatment);
    const cost = size.producers * pay.producer.meanTotal + size.consumers * pay.consumer.meanTotal;
    return (cost * peopleInMarket(design, treatment)) / seatsIn(size);
  });
  const decimals = decimalsOf(design.pay.currency);
  const expectedCost = Number((marketsPerTreatment * costOfOneOfEach).toFixed(decimals));
  const plan: StudyPlan = {
    measure,
    effect,
    sd,
    sdFrom: options.sd === undefined ? "bots" : "given",
    contrast,
    ...(contrast === "main" && { marketsForInteraction: groupSizeFor(Math.abs(effect) / sd, "interaction") }),
    significance: SIGNIFICANCE,
    power: POWER,
    marketsPerTreatment,
    markets: marketsPerTreatment * design.treatments.length,
    people,
    currency: design.pay.currency,
    expectedCost,
    mostCost: (people * mostOwed({ design, decimals })) / 10 ** decimals,
    warnings: warningsOn(design, { contrast, people, expectedCost, measure }, measuredShare),
  };
  return { ok: true, value: plan };
}
