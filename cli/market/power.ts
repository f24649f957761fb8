import { InvalidArgumentError, Option, type Command } from "commander";
import { formatAmount, describeProblem } from "../../functions/src/core/index.js";
import {
  isShare,
  marketsToPlay,
  planStudy,
  MEASURES,
  CONTRASTS,
  type ContrastName,
  type StudyPlan,
  type PlanOptions,
} from "../../functions/src/market/index.js";
import { JsonFile } from "../files/jsonFile.js";
import { seedOption, jsonOption } from "../options.js";
import { NO_PROGRESS, showProgress } from "../output/progress.js";
import { print } from "../output/report.js";
import { UserError } from "../userError.js";
import { warningLines, designIn } from "./files.js";

const EFFECTS: Record<ContrastName, string> = {
  difference: "a difference",
  main: "a main effect",
  interaction: "an interaction",
  blocks: "a difference between blocks",
};

function describePlan(plan: StudyPlan): string {
  const { measure, effect, sd, currency } = plan;
  const unit = isShare(measure) ? " percentage points" : "";
  const source = plan.sdFrom === "bots" ? " (the bots'; people may differ more)" : "";
  const isFraction = isShare(measure) && Math.abs(effect) < 1 && plan.sdFrom === "bots";
  const hints = isFraction
    ? [`--effect is in percentage points: write 10 for a change from 50% to 60%.`]
    : [];
  return [
    `To find ${EFFECTS[plan.contrast]} of ${effect}${unit} in ${measure}, with a standard deviation of ${Number(sd.toPrecision(3))}${source},`,
    `a two-sided t-test on markets at ${100 * plan.significance}% with ${100 * plan.power}% power needs:`,
    `  Markets a treatment: ${formatAmount(plan.marketsPerTreatment)}`,
    `  People:              ${formatAmount(plan.people)}`,
    `  Expected cost:       ${formatAmount(Math.round(plan.expectedCost))} ${currency}, and at most ${formatAmount(Math.ceil(plan.mostCost))}`,
    ...(plan.marketsForInteraction
      ? [
          `An interaction of that size needs ${formatAmount(plan.marketsForInteraction)} markets a treatment: see --contrast.`,
        ]
      : []),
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

type PowerOptions = Omit<PlanOptions, "markets"> & { readonly json?: boolean };

function power(path: string, { json, ...options }: PowerOptions): void {
  const design = designIn(JsonFile.read(path));
  const markets = marketsToPlay(design, options);
  const progress = json ? NO_PROGRESS : showProgress();
  progress.start("Playing markets", markets * design.treatments.length);
  const plan = planStudy(design, { ...options, markets, onMarket: () => progress.step() });
  progress.stop();
  if (!plan.ok) throw new UserError(`--${plan.problems.map(describeProblem).join()}.`);
  print({ json: plan.value, text: describePlan(plan.value) }, { json });
}

export function addPower(program: Command): void {
  program
    .command("power")
    .description("how many markets and people a market study needs, and what it will cost")
    .argument("<file>", "a study file")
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
    .addOption(new Option("--measure <name>", "what is compared").choices(MEASURES).default("deception"))
    .addOption(
      new Option("--contrast <name>", "the kind of effect (default: the design's first)").choices(
        Object.keys(CONTRASTS),
      ),
    )
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(power);
}
