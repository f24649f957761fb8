import type { Command } from "commander";
import { formatAmount, sumOf } from "../../functions/src/core/index.js";
import {
  FOOTBALL_LIMITS,
  footballWorldContract,
  shortenFee,
  simulateWorld,
  type CareerSeason,
  type Script,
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
  readonly chairmen?: boolean;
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
    `${clubs.length} clubs on seed "${seed}": signings in each season, and squads after it (season 0 is the new world)`,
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

function describeTitles(honours: Simulation["honours"]): string {
  const champions = honours.filter(({ division }) => division === 1).map(({ champion }) => champion.name);
  const titles = [...new Set(champions)].map(
    (name) => [name, champions.filter((one) => one === name).length] as const,
  );
  return table(
    "Champions of Division 1",
    ["Club", "Titles"],
    titles.sort((a, b) => b[1] - a[1]),
  );
}

function describeCareers(careers: readonly CareerSeason[]): string {
  const scripts = [...new Set(careers.map(({ script }) => script))];
  const rows = scripts.flatMap((one) =>
    careers
      .filter(({ script }) => script === one)
      .map(({ season, division, place, points, rating, players, cash }) => [
        one,
        season,
        division,
        place,
        points,
        rating.toFixed(1),
        players,
        shortenFee(cash),
      ]),
  );
  return table(
    "Scripted chairmen, as each season ended",
    ["Chairman", "Season", "Division", "Place", "Points", "Rating", "Players", "Cash"],
    rows,
  );
}

/** A simulation has no operator, so it plays the matches itself even where the world would not. */
function settingsFor({ world, league, clubs }: SimulateOptions): WorldPlan["settings"] {
  const { settings } = footballWorldContract.actions.create.payload.shape;
  const divisionSize = Math.max(2, Math.min(clubs, FOOTBALL_LIMITS.clubsPerDivision));
  const given =
    world === undefined
      ? settings.parse({ league: { divisionSize } })
      : readWorldFile(JsonFile.read(world)).settings;
  return league === undefined || league === Boolean(given.league)
    ? given
    : settings.parse({ ...given, league });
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
  if (options.chairmen && !settings.league) throw new UserError("--chairmen needs a world with a league.");
  const progress = showProgress();
  if (seasons > 0) progress.start("Playing seasons", seasons * (options.chairmen ? 2 : 1));
  const play = (...chairmen: Script[]): Simulation =>
    simulateWorld({ clubs, seasons, seed, settings, chairmen }, () => progress.step());
  const simulation = options.chairmen ? play("sensible", "idle") : play();
  // The one with spare accounts takes the sensible one's place in a second run, so that the two can be compared.
  const gifted = options.chairmen
    ? play("with spares", "idle").careers.filter(({ script }) => script !== "idle")
    : [];
  progress.stop();
  const { transfers, matches, honours } = simulation;
  const careers = [...simulation.careers, ...gifted];
  const json = {
    clubs: simulation.clubs,
    transfers,
    ...(settings.league && { matches, honours }),
    ...(options.chairmen && { careers }),
  };
  const tables = [
    describe(simulation, seed),
    ...(matches.length > 0 ? [describeMatches(matches), describeTitles(honours)] : []),
    ...(careers.length > 0 ? [describeCareers(careers)] : []),
  ];
  print({ json, text: tables.join("\n") }, options);
}

export function addSimulate(simulate: Command): void {
  simulate
    .command("football")
    .description("let a world of NPC clubs play, trade, age and renew itself")
    .option(
      "--clubs <count>",
      "how many NPC clubs; more are made to fill the last division",
      wholeNumber(1, MOST_CLUBS),
      40,
    )
    .option(
      "--seasons <count>",
      "how many seasons; 0 gives the world as generated",
      wholeNumber(0, MOST_SEASONS),
      10,
    )
    .option("--league", "play matches too, even if the world file has no league")
    .option("--no-league", "play no matches")
    .option(
      "--chairmen",
      "add scripted chairmen: a sensible one, an idle one, and one with three spare accounts",
    )
    .option("--world <file>", "take the settings of this world file")
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(run);
}
