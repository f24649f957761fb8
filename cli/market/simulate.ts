import { Option, type Command } from "commander";
import { describeProblem, sumOf } from "../../functions/src/core/index.js";
import {
  IllegalBotMove,
  MEASURES,
  pilotStudy,
  simulateMarket,
  varied,
  workOfMarkets,
  type Design,
  type MarketTranscript,
  type Measure,
  type OwnBot,
  type Simulation,
} from "../../functions/src/market/index.js";
import { datasetOfStudy } from "../../reports/market/index.js";
import { wordingIn } from "../wording.js";
import { saveDataset } from "../files/dataset.js";
import { JsonFile } from "../files/jsonFile.js";
import { assertWork, jsonOption, seedOption, wholeNumber } from "../options.js";
import { NO_PROGRESS, showProgress } from "../output/progress.js";
import { print } from "../output/report.js";
import { UserError } from "../userError.js";
import { designIn, seedFile } from "./files.js";
import { importModule } from "../modules.js";
import { simulationTables, sensitivityTable } from "./simulationTables.js";

const MAX_MARKETS = 10_000;
const MOST_WORK = 2_000_000;
const DEFAULT_MARKETS = 200;

interface SimulateOptions {
  readonly seed: string;
  readonly markets: number;
  readonly out?: string;
  readonly bot?: string;
  readonly vary?: readonly string[];
  readonly measure: Measure;
  readonly json?: boolean;
}

const TASKS = ["offer", "rebrand", "cart", "feedback"] as const;

/** The module's functions, each of which names its file if it throws. */
async function botIn(file: string): Promise<OwnBot> {
  const exported = await importModule(file);
  const tasks = TASKS.filter((task) => typeof exported[task] === "function");
  if (tasks.length === 0) throw new UserError(`${file} exports none of the functions ${TASKS.join(", ")}.`);
  const guarded = (task: string) => (sight: unknown) => {
    try {
      return (exported[task] as (sight: unknown) => unknown)(sight);
    } catch (error) {
      throw new UserError(
        `${file}: ${task}() failed: ${error instanceof Error ? error.stack : String(error)}`,
      );
    }
  };
  return Object.fromEntries(tasks.map((task) => [task, guarded(task)]));
}

/** "rounds=5,10" gives two designs. */
function variationsOf(design: Design, option: string): { name: string; value: unknown; design: Design }[] {
  const [name = "", values] = option.split("=");
  if (!values)
    throw new UserError(`--vary ${option}: give a setting and its values, such as rounds=5,10,20.`);
  return values.split(",").map((text) => {
    const value: unknown = /^(true|false|-?\d+(\.\d+)?)$/.test(text) ? JSON.parse(text) : text;
    const changed = varied(design, name, value);
    if (changed.ok) return { name, value, design: changed.value };
    throw new UserError(`--vary ${name}=${text}: ${changed.problems.map(describeProblem).join("; ")}.`);
  });
}

async function simulate(path: string | undefined, options: SimulateOptions): Promise<void> {
  const { seed, markets, out, vary = [], json } = options;
  const design = designIn(
    path === undefined ? seedFile("reputation-and-warrants.json") : JsonFile.read(path),
  );
  const bot = options.bot === undefined ? undefined : await botIn(options.bot);
  const others = vary.flatMap((option) => variationsOf(design, option));
  assertWork(
    "--markets",
    markets,
    sumOf([design, ...others.map((other) => other.design)], workOfMarkets),
    MOST_WORK,
  );
  const progress = json ? NO_PROGRESS : showProgress();
  const transcripts: MarketTranscript[] = [];
  function run(played: Design): Simulation {
    const onMarket = (transcript: MarketTranscript): void => {
      if (out !== undefined && played === design) transcripts.push(transcript);
      progress.step();
    };
    try {
      return simulateMarket(played, { seed, markets, bot, onMarket });
    } catch (error) {
      progress.stop();
      throw error instanceof IllegalBotMove && bot
        ? new UserError(`${options.bot}: ${error.message}`)
        : error;
    }
  }
  progress.start("Playing markets", markets * design.treatments.length * (1 + others.length));
  const simulation = run(design);
  const variations = others.map(({ name, value, design: other }) => ({
    name,
    value,
    simulation: run(other),
  }));
  progress.stop();
  const parts = [simulationTables(simulation, design)];
  if (variations.length > 0) parts.push(sensitivityTable(variations, options.measure));
  if (out !== undefined)
    parts.push(saveDataset(out, datasetOfStudy(pilotStudy(design, transcripts, seed), wordingIn("en"))).text);
  print(
    { json: { ...simulation, ...(variations.length > 0 && { variations }) }, text: parts.join("\n\n") },
    { json },
  );
}

export function addSimulation(parent: Command): void {
  parent
    .command("market")
    .description("compare a study's treatments, and show its precision and its pay")
    .argument("[file]", "a study file (default: reputation against warrants)")
    .addOption(seedOption())
    .option(
      "--markets <count>",
      "how many markets of each treatment",
      wholeNumber(1, MAX_MARKETS),
      DEFAULT_MARKETS,
    )
    .option("--out <folder>", "also write a pilot's files as `export` would, to try out an analysis")
    .option("--bot <module>", "a bot of your own, which exports any of offer, rebrand, cart and feedback")
    .option(
      "--vary <name=values>",
      "play again with each of these values of a setting, such as rounds=5,10,20; it can be repeated",
      (option: string, earlier: string[] = []) => [...earlier, option],
    )
    .addOption(new Option("--measure <name>", "what --vary compares").choices(MEASURES).default("deception"))
    .addOption(jsonOption())
    .action(simulate);
}
