import { mean } from "simple-statistics";
import { sumOf } from "../../core/index.js";
import { byMeasure, measure, only, profitOf, type Measure, type Observation } from "../analysis/measures.js";
import {
  estimate,
  paired,
  pooledDeviation,
  precisionOf,
  rounded,
  type Estimate,
} from "../analysis/statistics.js";
import type { Design, Treatment } from "../experiment/design.js";
import { decimalsOf, paymentFor } from "../experiment/pay.js";
import type { Role } from "../player.js";
import type { MarketTranscript } from "../transcript.js";
import { peopleInMarket, playBotMarket, standIns } from "./botMarket.js";
import { inBlock, factorialEffects, blockEffects, type NamedEffect } from "../analysis/comparison.js";
import { blocksOf } from "../experiment/treatments.js";
import type { OwnBot } from "./ownBot.js";

export interface SimulationOptions {
  readonly seed: string;
  /** How many markets of each treatment. */
  readonly markets: number;
  readonly bot?: OwnBot;
  readonly onMarket?: (transcript: MarketTranscript) => void;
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
    readonly profitByBot: Readonly<Record<string, Estimate>>;
    readonly pay: Record<Role, RolePay>;
  })[];
  /** Each later treatment less the first, market by market. Only a simulation can pair its markets so. */
  readonly differences: readonly (Estimates & { readonly treatment: string; readonly baseline: string })[];
  /** A 2×2's main effects and interaction, and each later block less the first. */
  readonly effects: readonly NamedEffect[];
  /** What `maxParticipants` allows. A measure is null with fewer than two markets, planned or simulated. */
  readonly study: {
    readonly marketsPerTreatment: number;
    readonly precision: Record<Measure, Precision | null>;
  };
}

/** The people in one market of every treatment. */
export function peopleInOneOfEach(design: Design): number {
  return sumOf(design.treatments, (treatment) => peopleInMarket(design, treatment));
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
  /** For each market: of the seats that people would have had, and of each block. */
  readonly markets: readonly { readonly people: Observation; readonly blocks: readonly Observation[] }[];
  readonly profitByBot: Record<string, ReturnType<typeof estimate>>;
  readonly pay: Record<Role, ReturnType<typeof payOf>>;
}

/** Only the observations are kept, so a long run needs little memory. */
export function observe(
  design: Design,
  treatment: Treatment,
  { seed, markets, bot, onMarket }: SimulationOptions,
): Observed {
  const bots = [...new Set(treatment.bots?.producers ?? design.bots.producers), "own"];
  const scores: Record<Role, number[]> = { producer: [], consumer: [] };
  const observed = Array.from({ length: markets }, (_, index) => {
    const market = playBotMarket(design, treatment, seed, index + 1, bot);
    onMarket?.(market);
    for (const { role, totalScore } of market.monitor.players) scores[role].push(totalScore);
    const seats = new Set(standIns(design, market).map(({ seat }) => seat));
    return {
      whole: measure(market),
      people: measure(only(market, ({ seat }) => seats.has(seat))),
      blocks: blocksOf(design, treatment).map(({ name }) => inBlock({ market, rounds: market }, name)),
      profits: bots.map((kind) => profitOf(kind, market)),
    };
  });
  const byBot = bots.map(
    (kind, i) => [kind, estimate(observed.map(({ profits }) => profits[i] ?? null))] as const,
  );
  return {
    treatment,
    observations: byMeasure((name) => observed.map(({ whole }) => whole[name])),
    markets: observed,
    profitByBot: Object.fromEntries(byBot.filter(([, { n }]) => n > 0)),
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
  const marketsPerTreatment = Math.floor(design.maxParticipants / peopleInOneOfEach(design));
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
        estimate(paired(observations[measured], baseline?.observations[measured] ?? [])),
      ),
    })),
    effects: [
      ...factorialEffects(design, (index, name) => runs[index]?.observations[name] ?? []),
      ...runs.flatMap(({ treatment, markets }) =>
        blockEffects(
          treatment.name,
          blocksOf(design, treatment).map(({ name }) => name),
          markets.map(({ blocks }) => blocks),
        ),
      ),
    ],
    study: { marketsPerTreatment, precision: byMeasure(precisionOn) },
  };
}
