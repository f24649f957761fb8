import { mean } from "simple-statistics";
import { sumOf } from "../../core/index.js";
import { byMeasure, measure, profitOf, type Measure } from "../analysis/measures.js";
import { estimate, pooledDeviation, precisionOf, rounded, type Estimate } from "../analysis/statistics.js";
import { groupSizeOf, seatsIn, type Design, type Treatment } from "../experiment/design.js";
import { decimalsOf, paymentFor } from "../experiment/pay.js";
import type { ProducerBot, Role } from "../player.js";
import type { MarketRecord } from "../record.js";
import { playBotMarket } from "./botMarket.js";

export interface SimulationOptions {
  readonly seed: string;
  /** How many markets of each treatment. */
  readonly markets: number;
  readonly onMarket?: (record: MarketRecord) => void;
}

export type Estimates = Readonly<Record<Measure, Estimate>>;

/** What a role would be paid if people played as the bots do. The last two are shares of its players. */
export interface RolePay {
  readonly meanPoints: number;
  readonly meanBonus: number;
  readonly meanTotal: number;
  readonly noBonus: number;
  readonly atMaxBonus: number;
}

/** For the difference between two treatments with markets of their own, as a real study has. */
export interface Precision {
  /** Between markets, within a treatment. */
  readonly sd: number;
  /** Half the width of the 95% interval. */
  readonly margin: number;
  /** The least difference that a t-test at 5% finds four times in five. */
  readonly detectable: number;
}

export interface Simulation {
  readonly experiment: string;
  readonly seed: string;
  readonly markets: number;
  readonly treatments: readonly (Estimates & {
    readonly name: string;
    readonly profitByBot: Partial<Record<ProducerBot, Estimate>>;
    readonly pay: Record<Role, RolePay>;
  })[];
  /** Each later treatment less the first, market by market. Only a simulation can pair its markets so. */
  readonly differences: readonly (Estimates & { readonly treatment: string; readonly baseline: string })[];
  /** What `maxParticipants` allows. A measure is null with fewer than two markets, planned or simulated. */
  readonly study: {
    readonly marketsPerTreatment: number;
    readonly precision: Record<Measure, Precision | null>;
  };
}

/** The people in one market of every treatment. */
export function seatsInBlock(design: Design): number {
  return sumOf(design.treatments, (treatment) => seatsIn(groupSizeOf(design, treatment)));
}

function payOf({ pay }: Design, role: Role, scores: readonly number[]): RolePay {
  const decimals = decimalsOf(pay.currency);
  const payments = scores.map((points) => paymentFor(points, pay, role, decimals));
  const shareWith = (amount = Infinity): number =>
    rounded(mean(payments.map(({ bonus }) => Number(bonus === amount))));
  return {
    meanPoints: rounded(mean([...scores])),
    meanBonus: rounded(mean(payments.map(({ bonus }) => bonus))),
    meanTotal: rounded(mean(payments.map(({ total }) => total))),
    noBonus: shareWith(0),
    atMaxBonus: shareWith(pay.maxBonus),
  };
}

interface Observed {
  readonly treatment: Treatment;
  readonly observations: Record<Measure, (number | null)[]>;
  readonly profitByBot: Record<string, ReturnType<typeof estimate>>;
  readonly pay: Record<Role, ReturnType<typeof payOf>>;
}

/** Only the observations are kept, so a long run needs little memory. */
export function observe(
  design: Design,
  treatment: Treatment,
  { seed, markets, onMarket }: SimulationOptions,
): Observed {
  const bots = [...new Set(design.bots.producers)];
  const scores: Record<Role, number[]> = { producer: [], consumer: [] };
  const observed = Array.from({ length: markets }, (_, index) => {
    const record = playBotMarket(design, treatment, seed, index + 1);
    onMarket?.(record);
    for (const { role, totalScore } of record.monitor.players) scores[role].push(totalScore);
    return { ...measure(record), profits: bots.map((bot) => profitOf(bot, record)) };
  });
  const byBot = bots.map(
    (bot, i) => [bot, estimate(observed.map(({ profits }) => profits[i] ?? null))] as const,
  );
  return {
    treatment,
    observations: byMeasure((name) => observed.map((market) => market[name])),
    profitByBot: Object.fromEntries(byBot),
    pay: {
      producer: payOf(design, "producer", scores.producer),
      consumer: payOf(design, "consumer", scores.consumer),
    },
  };
}

/** Bots play every treatment of a design, under the rules of a live market. One seed gives one result. */
export function simulateMarket(design: Design, options: SimulationOptions): Simulation {
  const runs = design.treatments.map((treatment) => observe(design, treatment, options));
  const [baseline, ...others] = runs;
  const lessBaseline = (name: Measure, value: number | null, index: number): number | null => {
    const paired = baseline?.observations[name][index] ?? null;
    return value === null || paired === null ? null : value - paired;
  };
  const marketsPerTreatment = Math.floor(design.maxParticipants / seatsInBlock(design));
  const precisionOn = (name: Measure): Precision | null => {
    const sd = pooledDeviation(runs.map(({ observations }) => observations[name]));
    return sd === null || marketsPerTreatment < 2
      ? null
      : { sd: rounded(sd), ...precisionOf(marketsPerTreatment, sd) };
  };
  return {
    experiment: design.name,
    seed: options.seed,
    markets: options.markets,
    treatments: runs.map(({ treatment, observations, profitByBot, pay }) => ({
      name: treatment.name,
      ...byMeasure((measured) => estimate(observations[measured])),
      profitByBot,
      pay,
    })),
    differences: others.map(({ treatment, observations }) => ({
      treatment: treatment.name,
      baseline: (baseline?.treatment ?? treatment).name,
      ...byMeasure((measured) =>
        estimate(observations[measured].map((value, i) => lessBaseline(measured, value, i))),
      ),
    })),
    study: { marketsPerTreatment, precision: byMeasure(precisionOn) },
  };
}
