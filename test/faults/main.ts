import { Command, Option } from "commander";
import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import { seedOption, wholeNumber } from "../../cli/options.js";
import { showProgress } from "../../cli/output/progress.js";
import { table } from "../../cli/output/report.js";
import { sumOf } from "../../functions/src/core/index.js";
import { Findings, nthSeed } from "../../testing/index.js";
import type play from "./worker.js";
import { contractsOf, workloads } from "./workloads.js";

const VIOLATIONS_SHOWN = 5;

const { seed, runs, game, jobs, sqlite } = new Command("npm run faults --")
  .description("play every game on the real handlers while a seed injects faults, and check every guarantee")
  .addOption(seedOption())
  .option("--runs <n>", "how many seeds to try, starting from that one", wholeNumber(1, 10_000_000), 100)
  .addOption(new Option("--game <name>", "only this one").choices(workloads.map(({ name }) => name)))
  .option("--jobs <n>", "how many runs to play at once", wholeNumber(1, 256), availableParallelism())
  .option("--sqlite", "on the server's store, in place of the one in memory")
  .parse()
  .opts<{ seed: string; runs: number; game?: string; jobs: number; sqlite?: boolean }>();

const chosen = workloads.filter(({ name }) => game === undefined || name === game);
const pool = new Tinypool({
  filename: new URL("worker.ts", import.meta.url).href,
  runtime: "child_process",
  execArgv: ["--import", "tsx"],
  minThreads: 1,
  maxThreads: jobs,
});
const findings = new Findings();
const progress = showProgress();
let begun = 0;

async function playSeeds(): Promise<void> {
  while (begun < runs) {
    const runSeed = nthSeed(seed, begun++);
    for (const { name } of chosen) {
      const run = await (pool.run({ game: name, seed: runSeed, sqlite }) as ReturnType<typeof play>);
      findings.add(run);
      if (run.violations.length === 0) continue;
      console.log(
        `\nRepeat with: npm run faults -- --seed ${runSeed} --runs 1 --game ${name}${sqlite ? " --sqlite" : ""}`,
      );
      for (const violation of run.violations.slice(0, VIOLATIONS_SHOWN)) console.log(`  ${violation}`);
    }
    progress.step();
  }
}

progress.start("Playing under faults", runs);
await Promise.all(Array.from({ length: jobs }, playSeeds));
progress.stop();
await pool.destroy();

const rows = (counts: Findings["faults"]): [string, number][] =>
  Object.entries(counts)
    .map(([name, times = 0]): [string, number] => [name, times])
    .sort();
const total = (counts: Findings["faults"]): number => sumOf(rows(counts), ([, times]) => times);
const { faults, reached, applied, forgiven, violations } = findings;
console.log(table("Faults injected", ["Fault", "Times"], rows(faults)));
console.log(table("Situations reached", ["Situation", "Times"], rows(reached)));
console.log(table("Scripts that failed or stalled, and were forgiven", ["Because", "Games"], rows(forgiven)));
console.log(`Never reached: ${findings.neverReached().join(", ") || "none"}`);
console.log(`Never applied: ${findings.neverApplied(chosen.flatMap(contractsOf)).join(", ") || "none"}`);
console.log(`${total(applied)} actions applied, of ${rows(applied).length} types`);
console.log(
  `${runs} runs, ${total(faults)} faults, ${total(forgiven)} of ${runs * chosen.length} games forgiven, ${violations.length} violations`,
);
process.exitCode = violations.length > 0 ? 1 : 0;
