import { Option, type Command } from "commander";
import { balanceOf, BOTS, FLOOD_LIMITS, workOfGame, type Bot } from "../../../functions/src/flood/index.js";
import { assertWork, jsonOption, seedOption, wholeNumber } from "../../options.js";
import { showProgress } from "../../output/progress.js";
import { print } from "../../output/report.js";
import { packageFile } from "../../packageFiles.js";
import { scenarioAt } from "../gameFile.js";
import { balanceText } from "./balanceText.js";
import { warningsOn } from "../check.js";

/** Every player's result is kept until the end, for the percentiles. */
const MOST_GAMES = 20_000;
const MOST_WORK = 20_000_000;

interface Options {
  readonly scenario?: string;
  readonly games: number;
  readonly players: number;
  readonly bots: Bot[];
  readonly seed: string;
  readonly json?: boolean;
}

function simulateFlood(options: Options): void {
  const scenario = scenarioAt(options.scenario ?? packageFile("seed", "flood", "scenario-2025.json"));
  const bots = BOTS.filter((bot) => options.bots.includes(bot));
  const table = { scenario, bots, players: options.players, seed: options.seed };
  assertWork("--games", options.games, workOfGame(table), MOST_WORK);
  const progress = showProgress();
  progress.start(`Playing ${scenario.id}`, options.games);
  const balance = balanceOf(table, options.games, () => progress.step());
  progress.stop();
  print({ json: balance, text: [balanceText(balance), ...warningsOn(scenario)].join("\n") }, options);
}

export function addSimulateFlood(simulate: Command): void {
  simulate
    .command("flood")
    .description("let bots play a scenario many times, to see its balance by welfare type and community")
    .option("--scenario <path>", "a JSON file or a folder of sheets (default: the 2025 scenario that ships)")
    .option("--games <count>", "how many games", wholeNumber(1, MOST_GAMES), 500)
    .option("--players <count>", "bots at each table", wholeNumber(1, FLOOD_LIMITS.playersPerTable), 6)
    .addOption(
      new Option("--bots <kinds...>", "the kinds of bot that play").choices(BOTS).default(BOTS, "all"),
    )
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(simulateFlood);
}
