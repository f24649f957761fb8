import type { Command } from "commander";
import type { SeasonSummary } from "../../functions/src/football/simulation/seasonSummary.js";
import { simulateWorld, type Simulation } from "../../functions/src/football/simulation/simulateWorld.js";
import { shortFee } from "../../functions/src/football/transfers/fee.js";
import { JsonFile } from "../files/jsonFile.js";
import { jsonOption, seedOption, wholeNumber } from "../options.js";
import { showProgress } from "../output/progress.js";
import { print, table, type Cell } from "../output/report.js";
import { UserError } from "../userError.js";
import { readWorldFile } from "./worldFile.js";

const MOST_CLUBS = 5000;
const MOST_SEASONS = 500;
/** Every transfer is kept for the output, and there are about four for each club and season. */
const MOST_CLUB_SEASONS = 200_000;

interface SimulateOptions {
  readonly clubs: number;
  readonly seasons: number;
  readonly seed: string;
  readonly world?: string;
  readonly json?: boolean;
}

const percent = (part: number, whole: number): Cell =>
  whole === 0 ? null : `${Math.round((100 * part) / whole)}%`;

function describe({ clubs, seasons }: Simulation, seed: string): string {
  const rowOf = (summary: SeasonSummary): Cell[] => [
    summary.season,
    summary.paidSignings,
    (summary.paidSignings / clubs.length).toFixed(1),
    percent(summary.summerSignings, summary.paidSignings),
    shortFee(summary.fees),
    summary.freeSignings,
    percent(summary.solventClubs, clubs.length),
    `${summary.smallestSquad}–${summary.largestSquad}`,
    summary.meanAge.toFixed(1),
    summary.meanOverall.toFixed(1),
  ];
  return table(
    `${clubs.length} NPC clubs on seed "${seed}": signings in each season, and squads after it (season 0 is the new world)`,
    ["Season", "Paid", "A club", "Summer", "Fees", "Free", "Solvent", "Squads", "Age", "Overall"],
    seasons.map(rowOf),
  );
}

function run(options: SimulateOptions): void {
  const { clubs, seasons, seed, world } = options;
  if (clubs * seasons > MOST_CLUB_SEASONS) {
    throw new UserError(`--clubs ${clubs} times --seasons ${seasons} must be at most ${MOST_CLUB_SEASONS}.`);
  }
  const settings = world === undefined ? undefined : readWorldFile(JsonFile.read(world)).settings;
  const progress = showProgress();
  if (seasons > 0) progress.start("Playing seasons", seasons);
  const simulation = simulateWorld({ clubs, seasons, seed, settings }, () => progress.step());
  progress.stop();
  const json = { clubs: simulation.clubs, transfers: simulation.transfers };
  print({ json, text: describe(simulation, seed) }, options);
}

export function addSimulate(simulate: Command): void {
  simulate
    .command("football")
    .description("let a world of NPC clubs trade, age and renew itself")
    .option("--clubs <count>", "how many clubs", wholeNumber(1, MOST_CLUBS), 40)
    .option(
      "--seasons <count>",
      "how many seasons; 0 gives the world as generated",
      wholeNumber(0, MOST_SEASONS),
      10,
    )
    .option("--world <file>", "take the settings of this world file")
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(run);
}
