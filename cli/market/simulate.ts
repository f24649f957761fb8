import { InvalidArgumentError, Option, type Command } from "commander";
import { describeProblem, formatAmount } from "../../functions/src/core/index.js";
import {
  isShare,
  MEASURES,
  pilotStudy,
  planStudy,
  simulateMarket,
  type Design,
  type Estimate,
  type MarketRecord,
  type Measure,
  type Simulation,
  type StudyPlan,
} from "../../functions/src/market/index.js";
import { JsonFile } from "../files/jsonFile.js";
import { jsonOption, seedOption, wholeNumber } from "../options.js";
import { NO_PROGRESS, showProgress } from "../output/progress.js";
import { print, table } from "../output/report.js";
import { UserError } from "../userError.js";
import { saveStudy } from "./export.js";
import { designIn, seedFile, warningLines } from "./files.js";

const MAX_MARKETS = 10_000;
const DEFAULT_MARKETS = 200;
const measures = Object.keys(MEASURES) as Measure[];

const figure = (value: number, measure?: Measure): string =>
  (value * (measure && isShare(measure) ? 100 : 1)).toFixed(1);
const percent = (share: number): string => `${(share * 100).toFixed(0)}%`;

function spell(estimate: Estimate | undefined, measure?: Measure): string | null {
  const { mean = null, low = null, high = null } = estimate ?? {};
  if (mean === null) return null;
  const interval =
    low === null || high === null ? "" : ` [${figure(low, measure)}, ${figure(high, measure)}]`;
  return `${figure(mean, measure)}${measure && isShare(measure) ? "%" : ""}${interval}`;
}

function comparisonTable({ experiment, seed, markets, treatments, differences }: Simulation): string {
  const gaps = differences.map(({ treatment, baseline }) => `${treatment} − ${baseline}, paired`);
  const drawn = table(
    `${experiment}: ${markets} markets of bots a treatment, seed ${seed}. Means with 95% confidence intervals.`,
    ["Measure", ...treatments.map(({ name }) => name), ...gaps],
    measures.map((name) => [name, ...[...treatments, ...differences].map((one) => spell(one[name], name))]),
  );
  return [drawn, ...measures.map((name) => `${name}: ${MEASURES[name].toLowerCase()}`)].join("\n");
}

function precisionTable(
  { study: { marketsPerTreatment, precision } }: Simulation,
  { maxParticipants }: Design,
): string {
  const size = `The study's own ${maxParticipants} people make ${marketsPerTreatment} markets a treatment`;
  if (marketsPerTreatment < 2) return `${size}, which is too few to compare.`;
  return table(
    `${size}. Unpaired, as real markets are, a difference has:`,
    ["Measure", "SD between markets", "95% margin (±)", "Least that is found 80% of the time"],
    measures.map((name) => {
      const { sd, margin, detectable } = precision[name] ?? {};
      const label = isShare(name) ? `${name} (percentage points)` : name;
      return [
        label,
        ...[sd, margin, detectable].map((value) => (value === undefined ? null : figure(value, name))),
      ];
    }),
  );
}

function profitTable({ treatments }: Simulation, { bots }: Design): string {
  return table(
    "Profit a round, by kind of producer",
    ["Bot", ...treatments.map(({ name }) => name)],
    [...new Set(bots.producers)].map((bot) => [
      bot,
      ...treatments.map(({ profitByBot }) => spell(profitByBot[bot])),
    ]),
  );
}

function payTable({ treatments }: Simulation, { pay: { currency } }: Design): string {
  const rows = treatments.flatMap(({ name, pay }) =>
    Object.entries(pay).map(([role, { meanPoints, meanBonus, meanTotal, noBonus, atMaxBonus }]) => [
      ...[name, role, figure(meanPoints), meanBonus.toFixed(2), meanTotal.toFixed(2)],
      ...[percent(noBonus), percent(atMaxBonus)],
    ]),
  );
  const head = ["Treatment", "Role", "Points", "Bonus", "With the fee", "No bonus", "At maxBonus"];
  return table(`Mean pay by role, in ${currency}`, head, rows);
}

interface SimulateOptions {
  readonly seed: string;
  readonly markets: number;
  readonly out?: string;
  readonly json?: boolean;
}

async function simulate(
  path: string | undefined,
  { seed, markets, out, json }: SimulateOptions,
): Promise<void> {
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
  const parts = [comparisonTable, precisionTable, profitTable, payTable].map((draw) =>
    draw(simulation, design),
  );
  if (out !== undefined) parts.push((await saveStudy(pilotStudy(design, records, seed), out)).text);
  print({ json: simulation, text: parts.join("\n\n") }, { json });
}

export function addSimulation(parent: Command): void {
  parent
    .command("market")
    .description("compare an experiment's treatments, and show its precision and its pay")
    .argument("[file]", "an experiment file (default: reputation against warrants)")
    .addOption(seedOption())
    .option(
      "--markets <count>",
      "how many markets of each treatment",
      wholeNumber(1, MAX_MARKETS),
      DEFAULT_MARKETS,
    )
    .option("--out <folder>", "also write a pilot's files as `export` would, to try out an analysis")
    .addOption(jsonOption())
    .action(simulate);
}

function describePlan(plan: StudyPlan): string {
  const { measure, effect, sd, currency } = plan;
  const unit = isShare(measure) ? " percentage points" : "";
  const source = plan.sdFrom === "bots" ? " (the bots'; people may differ more)" : "";
  const isFraction = isShare(measure) && Math.abs(effect) < 1 && plan.sdFrom === "bots";
  const hints = isFraction
    ? [`--effect is in percentage points: write 10 for a change from 50% to 60%.`]
    : [];
  return [
    `To find a difference of ${effect}${unit} in ${measure}, with a standard deviation of ${Number(sd.toPrecision(3))}${source},`,
    `a two-sided t-test between markets at ${percent(plan.significance)} with ${percent(plan.power)} power needs:`,
    `  Markets a treatment: ${formatAmount(plan.marketsPerTreatment)}`,
    `  People:              ${formatAmount(plan.people)}`,
    `  Expected cost:       ${formatAmount(Math.round(plan.expectedCost))} ${currency}, and at most ${formatAmount(Math.ceil(plan.mostCost))}`,
    "Bonuses are taken from the bots' scores. Fees for those who are released, and the platform's, come on top.",
    ...warningLines([...hints, ...plan.warnings]),
  ].join("\n");
}

function decimal(text: string): number {
  const value = /^-?\d*\.?\d+%?$/.test(text) ? parseFloat(text) : 0;
  if (value !== 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError("It must be a number other than 0, such as 10 or 2.5.");
}

function deviation(text: string): number {
  if (text.startsWith("-")) throw new InvalidArgumentError("It cannot be negative.");
  return decimal(text);
}

type PowerOptions = Pick<SimulateOptions, "seed" | "json"> & {
  measure: Measure;
  effect: number;
  sd?: number;
};

function power(path: string, { json, ...options }: PowerOptions): void {
  const plan = planStudy(designIn(JsonFile.read(path)), { ...options, markets: DEFAULT_MARKETS });
  if (!plan.ok) throw new UserError(`--${plan.problems.map(describeProblem).join()}.`);
  print({ json: plan.value, text: describePlan(plan.value) }, { json });
}

export function addPower(program: Command): void {
  program
    .command("power")
    .description("how many markets and people a market experiment needs, and what it will cost")
    .argument("<file>", "an experiment file")
    .requiredOption(
      "--effect <size>",
      "the least difference worth finding; for a share, in percentage points",
      decimal,
    )
    .option(
      "--sd <size>",
      "the standard deviation between markets, in the same unit (default: the bots')",
      deviation,
    )
    .addOption(new Option("--measure <name>", "what is compared").choices(measures).default("deception"))
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(power);
}
