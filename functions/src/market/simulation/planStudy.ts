import { sumOf, type Checked } from "../../core/index.js";
import { isShare, type Measure } from "../analysis/measures.js";
import { groupSizeFor, pooledDeviation, POWER, rounded, SIGNIFICANCE } from "../analysis/statistics.js";
import { groupSizeOf, type Design } from "../experiment/design.js";
import { decimalsOf, mostOwed } from "../experiment/pay.js";
import { MARKET_LIMITS } from "../limits.js";
import { observe, seatsInBlock, type SimulationOptions } from "./simulateMarket.js";

/** In standard deviations. To find less takes over 15 million markets. */
const SMALLEST_EFFECT = 0.001;

/** `effect` and `sd` are in the measure's own unit, which for a share is percentage points. */
export interface PlanOptions extends SimulationOptions {
  readonly measure: Measure;
  readonly effect: number;
  /** Between the markets of one treatment. Left out, it is the bots'. */
  readonly sd?: number;
}

export interface StudyPlan {
  readonly measure: Measure;
  readonly effect: number;
  readonly sd: number;
  readonly sdFrom: "given" | "bots";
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
  people: number,
  expectedCost: number,
): string[] {
  const warnings = [
    treatments.length === 1 &&
      "The file has one treatment, so the people and the cost are those of one side only.",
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

/** How large a study must be for a two-sided t-test between markets to find an effect, and what it would cost. */
export function planStudy(design: Design, options: PlanOptions): Checked<StudyPlan> {
  const { measure, effect } = options;
  const runs = design.treatments.map((treatment) => observe(design, treatment, options));
  const botsDeviation = pooledDeviation(runs.map(({ observations }) => observations[measure])) ?? 0;
  const sd = options.sd ?? rounded(botsDeviation * (isShare(measure) ? 100 : 1));
  const problem = (field: string, message: string) => ({
    ok: false as const,
    problems: [{ path: [field], message }],
  });
  if (!(sd > 0)) return problem("sd", `the bots' markets do not differ in ${measure}, so it must be given`);
  if (!(Math.abs(effect) / sd >= SMALLEST_EFFECT)) {
    return problem("effect", `${effect} is too small to find beside a standard deviation of ${sd}`);
  }

  const marketsPerTreatment = groupSizeFor(Math.abs(effect) / sd);
  const people = marketsPerTreatment * seatsInBlock(design);
  const costOfBlock = sumOf(runs, ({ treatment, pay }) => {
    const { producers, consumers } = groupSizeOf(design, treatment);
    return producers * pay.producer.meanTotal + consumers * pay.consumer.meanTotal;
  });
  const decimals = decimalsOf(design.pay.currency);
  const expectedCost = Number((marketsPerTreatment * costOfBlock).toFixed(decimals));
  const plan: StudyPlan = {
    measure,
    effect,
    sd,
    sdFrom: options.sd === undefined ? "bots" : "given",
    significance: SIGNIFICANCE,
    power: POWER,
    marketsPerTreatment,
    markets: marketsPerTreatment * design.treatments.length,
    people,
    currency: design.pay.currency,
    expectedCost,
    mostCost: (people * mostOwed({ design, decimals })) / 10 ** decimals,
    warnings: warningsOn(design, people, expectedCost),
  };
  return { ok: true, value: plan };
}
