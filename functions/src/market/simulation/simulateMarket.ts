import type { Design, Treatment } from "../experiment/design.js";
import type { ProducerBot } from "../player.js";
import type { MarketRecord } from "../record.js";
import { playBotMarket } from "./botMarket.js";
import { estimate, type Estimate } from "./estimate.js";
import { measure, MEASURES, profitOf, type Measure } from "./measures.js";

export interface SimulationOptions {
  readonly seed: string;
  /** How many markets of each treatment. */
  readonly markets: number;
  readonly onMarket?: (record: MarketRecord) => void;
}

export type Estimates = Readonly<Record<Measure, Estimate>>;

export interface Simulation {
  readonly experiment: string;
  readonly seed: string;
  readonly markets: number;
  readonly treatments: readonly (Estimates & {
    readonly name: string;
    readonly profitByBot: Partial<Record<ProducerBot, Estimate>>;
  })[];
  /** Each later treatment less the first, market by market. */
  readonly differences: readonly (Estimates & { readonly treatment: string; readonly baseline: string })[];
}

function estimates(observationsOf: (name: Measure) => (number | null)[]): Estimates {
  const names = Object.keys(MEASURES) as Measure[];
  return Object.fromEntries(names.map((name) => [name, estimate(observationsOf(name))])) as Estimates;
}

/** Only the observations are kept, so a long run needs little memory. */
function observe(design: Design, treatment: Treatment, { seed, markets, onMarket }: SimulationOptions) {
  const bots = [...new Set(design.bots.producers)];
  const observed = Array.from({ length: markets }, (_, index) => {
    const record = playBotMarket(design, treatment, seed, index + 1);
    onMarket?.(record);
    return { ...measure(record), profits: bots.map((bot) => profitOf(bot, record)) };
  });
  const byBot = bots.map(
    (bot, i) => [bot, estimate(observed.map(({ profits }) => profits[i] ?? null))] as const,
  );
  return { name: treatment.name, observed, profitByBot: Object.fromEntries(byBot) };
}

/** Bots play every treatment of a design, under the rules of a live market. One seed gives one result. */
export function simulateMarket(design: Design, options: SimulationOptions): Simulation {
  const runs = design.treatments.map((treatment) => observe(design, treatment, options));
  const [baseline, ...others] = runs;
  const lessBaseline = (name: Measure, value: number | null, index: number): number | null => {
    const paired = baseline?.observed[index]?.[name] ?? null;
    return value === null || paired === null ? null : value - paired;
  };
  return {
    experiment: design.name,
    seed: options.seed,
    markets: options.markets,
    treatments: runs.map(({ name, observed, profitByBot }) => ({
      name,
      ...estimates((measured) => observed.map((market) => market[measured])),
      profitByBot,
    })),
    differences: others.map(({ name, observed }) => ({
      treatment: name,
      baseline: baseline?.name ?? name,
      ...estimates((measured) => observed.map((market, i) => lessBaseline(measured, market[measured], i))),
    })),
  };
}
