import { Command } from "commander";
import { writeFileSync } from "node:fs";
import { emulatorTarget } from "../cli/backend/firebaseTarget.js";
import { launchEmulators } from "../cli/emulators/launch.js";
import { jsonOption } from "../cli/options.js";
import { print, table } from "../cli/output/report.js";
import { packageFile } from "../cli/packageFiles.js";
import { firstCall } from "./coldStart.js";
import { readsPerBurstAction } from "./contention.js";
import { costs, workshopCosts } from "./costs.js";
import type { Figure } from "./figure.js";
import { burst, diceLatency } from "./latency.js";
import { largestTableRatio } from "./largestTable.js";
import { stepSpeedup } from "./marketSpeed.js";
import { chartOf } from "./peers/chart.js";
import { besidePeers, duringMatchday, underCrowds } from "./peers/compare.js";
import { ownServer } from "./server.js";
import { shardMemory } from "./shardMemory.js";
import { studySize } from "./studySize.js";
import { matchdayGrowth, tickGrowth, writesPerClubTick } from "./ticks.js";

const TARGETS: Readonly<Record<string, readonly ["at most" | "at least", number]>> = {
  serverSpeedup: ["at least", 1.2],
  serverDurableSpeedup: ["at least", 3],
  serverLatencyRatio: ["at most", 1],
  serverGrowth: ["at most", 12],
  serverMiB: ["at most", 300],
  diceLatencyRatio: ["at most", 2.5],
  firstCallRatio: ["at most", 1.5],
  burstRatio: ["at most", 0.5],
  readsPerBurstAction: ["at most", 6],
  joinGrowth: ["at most", 1.5],
  idleSweepReads: ["at most", 15],
  largestTableRatio: ["at most", 100],
  writesPerWatchedClubTick: ["at most", 2.1],
  tickGrowth: ["at most", 12],
  matchdayGrowth: ["at most", 12],
  stepSpeedup: ["at least", 1],
  workshopPhoneReads: ["at most", 10_000],
};

/** The emulator runs triggers only for its own project. */
const QUIET_PROJECT = "demo-quiet";

async function onEmulators(): Promise<Figure[]> {
  const emulators = await launchEmulators({ extraFunctions: [packageFile("dist/bench/bareTrigger.js")] });
  const [triggered, quiet] = [
    emulatorTarget(emulators),
    emulatorTarget({ ...emulators, projectId: QUIET_PROJECT }),
  ];
  const measure = async (): Promise<Figure[]> => [
    await diceLatency(triggered.firestore),
    await burst(triggered.firestore, "burstRatio", 1),
    await burst(triggered.firestore, "secondBurstRatio", 2),
    await readsPerBurstAction(quiet.firestore),
    await shardMemory(quiet.firestore, QUIET_PROJECT),
  ];
  try {
    return await Promise.race([measure(), emulators.failure]);
  } finally {
    await Promise.all([triggered.close(), quiet.close()]);
    await emulators.stop();
  }
}

const PARTS: Readonly<Record<string, () => Promise<Figure | Figure[]>>> = {
  peers: besidePeers,
  crowds: underCrowds,
  matchday: duringMatchday,
  server: ownServer,
  triggers: onEmulators,
  loading: firstCall,
  rules: stepSpeedup,
  table: largestTableRatio,
  study: studySize,
  ticks: async () => [await writesPerClubTick(), await tickGrowth(), await matchdayGrowth()],
  workshop: workshopCosts,
  costs,
};

/** The costs take several minutes and a 10,000-club world in memory, so they are measured on request. */
const USUAL_PARTS = Object.keys(PARTS).filter((part) => part !== "costs");

const command = new Command("npm run bench --").description("measure speed and cost against the floor");
const { json, only, chart } = command
  .addOption(
    command
      .createOption("--only <parts...>", "measure only these")
      .choices(Object.keys(PARTS))
      .default(USUAL_PARTS),
  )
  .option("--chart <file>", "draw the part `peers` as SVG")
  .addOption(jsonOption())
  .parse()
  .opts<{ json?: boolean; only: string[]; chart?: string }>();

const figures: Figure[] = [];
for (const [part, measure] of Object.entries(PARTS)) {
  if (!only.includes(part)) continue;
  console.error(`Measuring ${part}…`);
  figures.push(...[await measure()].flat());
}

if (chart) writeFileSync(chart, chartOf(figures));

function verdict({ name, value }: Figure): string {
  const target = TARGETS[name];
  if (!target) return "";
  const met = target[0] === "at most" ? value <= target[1] : value >= target[1];
  return `${target.join(" ")}: ${met ? "met" : "MISSED"}`;
}

const rows = figures.map((figure) => [figure.name, figure.value, verdict(figure), figure.from]);
const text = table(
  "Each baseline ran in this run, warm; times are medians",
  ["Figure", "Value", "Target", "From"],
  rows,
);
print({ json: Object.fromEntries(figures.map(({ name, value }) => [name, value])), text }, { json });
