import type { Command } from "commander";
import type { MarketRecord } from "../../functions/src/market/record.js";
import type { Estimate } from "../../functions/src/market/simulation/estimate.js";
import { MEASURES, type Measure } from "../../functions/src/market/simulation/measures.js";
import { simulateMarket, type Simulation } from "../../functions/src/market/simulation/simulateMarket.js";
import { producerBotSchema } from "../../functions/src/market/player.js";
import { pilotStudy, studyDataset } from "../../functions/src/market/index.js";
import { csvText } from "../../reports/index.js";
import { writeDataset } from "../files/dataset.js";
import { JsonFile } from "../files/jsonFile.js";
import { jsonOption, seedOption, wholeNumber } from "../options.js";
import { NO_PROGRESS, showProgress } from "../output/progress.js";
import { print, table } from "../output/report.js";
import { designIn, seedFile } from "./files.js";

const MAX_MARKETS = 10_000;
const SHARES: readonly Measure[] = ["deception", "falseAdverts"];

function spell(estimate: Estimate | undefined, isShare = false): string | null {
  const { mean = null, low = null, high = null } = estimate ?? {};
  const figure = (value: number): string => (value * (isShare ? 100 : 1)).toFixed(1);
  if (mean === null) return null;
  const interval = low === null || high === null ? "" : ` [${figure(low)}, ${figure(high)}]`;
  return `${figure(mean)}${isShare ? "%" : ""}${interval}`;
}

function describe({ experiment, seed, markets, treatments, differences }: Simulation): string {
  const names = treatments.map(({ name }) => name);
  const measures = Object.keys(MEASURES) as Measure[];
  const comparison = table(
    `${experiment}: ${markets} markets of bots a treatment, seed ${seed}. Means with 95% confidence intervals.`,
    ["Measure", ...names, ...differences.map(({ treatment, baseline }) => `${treatment} − ${baseline}`)],
    measures.map((name) => [
      name,
      ...[...treatments, ...differences].map((one) => spell(one[name], SHARES.includes(name))),
    ]),
  );
  const profits = table(
    "Profit a round, by kind of producer",
    ["Bot", ...names],
    producerBotSchema.options
      .filter((bot) => treatments.some(({ profitByBot }) => profitByBot[bot]))
      .map((bot) => [bot, ...treatments.map(({ profitByBot }) => spell(profitByBot[bot]))]),
  );
  const key = measures.map((name) => `${name}: ${MEASURES[name].toLowerCase()}`).join("\n");
  return `${comparison}\n${key}\n\n${profits}`;
}

interface Options {
  readonly seed: string;
  readonly markets: number;
  readonly out?: string;
  readonly json?: boolean;
}

function run(path: string | undefined, { seed, markets, out, json }: Options): void {
  const design = designIn(
    path === undefined ? seedFile("reputation-and-warrants.json") : JsonFile.read(path),
  );
  const progress = json ? NO_PROGRESS : showProgress();
  const records: MarketRecord[] = [];
  const onMarket = (record: MarketRecord): void => {
    if (out !== undefined) records.push(record);
    progress.step();
  };
  progress.start("Playing markets", markets * design.treatments.length);
  const simulation = simulateMarket(design, { seed, markets, onMarket });
  progress.stop();
  const { sheets, files } = studyDataset(pilotStudy(design, records, seed), csvText);
  const written = out === undefined ? "" : `\n\n${writeDataset(out, sheets, files).text}`;
  print({ json: simulation, text: describe(simulation) + written }, { json });
}

export function addSimulation(simulate: Command): void {
  simulate
    .command("market")
    .description("compare an experiment's treatments on deception, welfare and profit")
    .argument("[file]", "an experiment file (default: reputation against warrants)")
    .addOption(seedOption())
    .option("--markets <count>", "how many markets of each treatment", wholeNumber(1, MAX_MARKETS), 200)
    .option("--out <folder>", "also write the markets as `export` would, to try out an analysis")
    .addOption(jsonOption())
    .action(run);
}
