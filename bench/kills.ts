import { Command } from "commander";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seedOption, wholeNumber } from "../cli/options.js";
import { killTrial, type Trial } from "./killTrial.js";

const { kills, seed } = new Command("npm run kills --")
  .description("kill a server at random moments under load, and check that nothing acknowledged is lost")
  .option("--kills <count>", "how often to kill the server", wholeNumber(1, 1000), 100)
  .addOption(seedOption())
  .parse()
  .opts<{ kills: number; seed: string }>();

const describe = ({ heard, audits, finishedGames, faults }: Trial): string =>
  `${heard} acknowledgements checked, ${audits} audits, ${finishedGames} games finished, ${faults.length} faults`;

process.on("SIGINT", () => process.exit(130));
const home = mkdtempSync(join(tmpdir(), "roundkeeper-kills-"));
let killed = 0;
const trial = await killTrial(home, kills, seed, (soFar) =>
  console.error(`Kill ${++killed}: ${describe(soFar)}`),
);
console.log([`${kills} kills: ${describe(trial)}.`, ...trial.faults].join("\n"));
if (trial.faults.length === 0) rmSync(home, { recursive: true });
else {
  console.log(`The data is in ${home}.`);
  process.exitCode = 1;
}
