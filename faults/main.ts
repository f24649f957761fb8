import { Command, Option } from "commander";
import { seedOption, wholeNumber } from "../cli/options.js";
import { showProgress } from "../cli/output/progress.js";
import { table } from "../cli/output/report.js";
import { sumOf } from "../functions/src/core/index.js";
import { runUnderFaults } from "../testing/index.js";
import { deployment, workloads } from "./workloads.js";

const VIOLATIONS_SHOWN = 5;

const { seed, runs, game } = new Command("npm run faults --")
  .description(
    "play every game on the real handlers while a seed injects faults, and check that no promise breaks",
  )
  .addOption(seedOption())
  .option("--runs <n>", "how many seeds to try, starting from that one", wholeNumber(1, 10_000_000), 100)
  .addOption(new Option("--game <name>", "only this one").choices(workloads.map(({ name }) => name)))
  .parse()
  .opts<{ seed: string; runs: number; game?: string }>();

const faults = new Map<string, number>();
let violations = 0;
const progress = showProgress();
progress.start("Playing under faults", runs);

for (let n = 0; n < runs; n++) {
  const runSeed = n === 0 ? seed : `${seed}.${n}`;
  for (const workload of workloads.filter(({ name }) => game === undefined || name === game)) {
    const run = await runUnderFaults(workload, runSeed, deployment);
    for (const [fault, count] of Object.entries(run.faults))
      faults.set(fault, (faults.get(fault) ?? 0) + count);
    violations += run.violations.length;
    if (run.violations.length === 0) continue;
    console.log(`\nRepeat with: npm run faults -- --seed ${runSeed} --runs 1 --game ${workload.name}`);
    for (const violation of run.violations.slice(0, VIOLATIONS_SHOWN)) console.log(`  ${violation}`);
  }
  progress.step();
}
progress.stop();

console.log(table("Faults injected", ["Fault", "Times"], [...faults].sort()));
const total = sumOf([...faults.values()], (count) => count);
console.log(`${runs} runs, ${total} faults, ${violations} violations`);
process.exitCode = violations > 0 ? 1 : 0;
