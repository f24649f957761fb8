import type { Command } from "commander";
import { formatAmount, sumOf } from "../../functions/src/core/index.js";
import {
  footballWorldContract,
  shortenFee,
  simulateWorld,
  type Simulation,
  type WorldPlan,
} from "../../functions/src/football/index.js";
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

/** So is every match, and there are 19 for each club and season. */
const MOST_IN_A_LEAGUE = 20_000;

interface SimulateOptions {
  readonly clubs: number;
  readonly seasons: number;
  readonly seed: string;
  readonly world?: string;
  readonly league?: boolean;
  readonly json?: boolean;
}

const percent = (part: number, whole: number): Cell =>
  whole === 0 ? null : `${Math.round((100 * part) / whole)}%`;

function describe({ clubs, seasons }: Simulation, seed: string): string {
  const rowOf = (summary: Simulation["seasons"][number]): Cell[] => [
    summary.season,
    summary.paidSignings,
    (summary.paidSignings / clubs.length).toFixed(1),
    percent(summary.summerSignings, summary.paidSignings),
    shortenFee(summary.fees),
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

function describeMatches(matches: Simulation["matches"]): string {
  const sideRow = (side: "home" | "away", other: "home" | "away"): Cell[] => {
    const mean = (figure: "goals" | "shots" | "shotsOnTarget" | "yellowCards" | "redCards"): string =>
      (sumOf(matches, (match) => match[side][figure]) / matches.length).toFixed(2);
    const wins = matches.filter((match) => match[side].goals > match[other].goals).length;
    return [
      side,
      percent(wins, matches.length),
      ...(["goals", "shots", "shotsOnTarget", "yellowCards", "redCards"] as const).map(mean),
    ];
  };
  return table(
    `${formatAmount(matches.length)} league matches, and a side's mean in one`,
    ["Side", "Wins", "Goals", "Shots", "On target", "Yellow", "Red"],
    [sideRow("home", "away"), sideRow("away", "home")],
  );
}

/** A simulation has no operator, so it plays the matches itself even where the world would not. */
function settingsFor({ world, league }: SimulateOptions): WorldPlan["settings"] {
  const { settings } = footballWorldContract.actions.create.payload.shape;
  const given = world === undefined ? settings.parse({}) : readWorldFile(JsonFile.read(world)).settings;
  return league && !given.league ? settings.parse({ ...given, league }) : given;
}

function run(options: SimulateOptions): void {
  const { clubs, seasons, seed } = options;
  if (clubs * seasons > MOST_CLUB_SEASONS) {
    throw new UserError(`--clubs ${clubs} times --seasons ${seasons} must be at most ${MOST_CLUB_SEASONS}.`);
  }
  const settings = settingsFor(options);
  if (settings.league && clubs * seasons > MOST_IN_A_LEAGUE) {
    throw new UserError(
      `With a league, --clubs ${clubs} times --seasons ${seasons} must be at most ${MOST_IN_A_LEAGUE}.`,
    );
  }
  const progress = showProgress();
  if (seasons > 0) progress.start("Playing seasons", seasons);
  const simulation = simulateWorld({ clubs, seasons, seed, settings }, () => progress.step());
  progress.stop();
  const { transfers, matches } = simulation;
  const json = { clubs: simulation.clubs, transfers, ...(settings.league && { matches }) };
  const tables = [describe(simulation, seed), ...(matches.length > 0 ? [describeMatches(matches)] : [])];
  print({ json, text: tables.join("\n") }, options);
}

export function addSimulate(simulate: Command): void {
  simulate
    .command("football")
    .description("let a world of NPC clubs play, trade, age and renew itself")
    .option("--clubs <count>", "how many clubs", wholeNumber(1, MOST_CLUBS), 40)
    .option(
      "--seasons <count>",
      "how many seasons; 0 gives the world as generated",
      wholeNumber(0, MOST_SEASONS),
      10,
    )
    .option("--league", "play matches too, in divisions of up to 20 clubs")
    .option("--world <file>", "take the settings of this world file")
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(run);
}
