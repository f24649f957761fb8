import type { MemoryStore } from "../store/memoryStore.js";
import { randomFor } from "../../functions/src/core/index.js";
import { Cloud, MINUTE, type CloudOptions } from "./cloud.js";
import { Phones } from "./phones.js";
import { brokenGuarantees, watchRewrites } from "./guarantees.js";
import type { FaultCounts } from "./injector.js";
import type { UnitKind, Workload } from "./workload.js";

export interface Run {
  readonly faults: FaultCounts;
  readonly violations: readonly string[];
  readonly store: MemoryStore;
}

const PATIENCE = 180 * MINUTE;
/** Far more than any run needs. A trigger that wakes itself ends here. */
const MAX_STEPS = 200_000;

/** Steps the cloud until the players have finished. Returns what kept them from it. */
async function playOut(cloud: Cloud, phones: Phones, playing: Promise<void>): Promise<string[]> {
  let outcome: string[] | undefined;
  playing.then(
    () => (outcome = []),
    (error: Error) => (outcome = [`the players met an error: ${error.stack}`]),
  );
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    await cloud.step();
    if (outcome) return outcome;
    if (phones.now() > phones.lastActive + PATIENCE)
      return ["the players wait for an answer that never comes"];
  }
  return ["the game never ends"];
}

/** Plays one game on the real handlers under the faults that a seed decides, and checks what is left. */
export async function runUnderFaults(
  workload: Workload,
  seed: string,
  options: CloudOptions & { readonly units: readonly UnitKind[] },
): Promise<Run> {
  const cloud = new Cloud(`${seed}/${workload.name}`, options);
  const { store } = cloud;
  const rewrites = watchRewrites(store);
  const phones = new Phones(cloud);

  const unfinished = await playOut(
    cloud,
    phones,
    workload.play(phones, randomFor(seed, "play", workload.name)),
  );
  const rests = await cloud.comeToRest(MAX_STEPS);
  const crashes = cloud.logs.filter(({ event }) => event === "input-failed" || event === "job-failed");
  const violations = [
    ...unfinished,
    ...(rests ? [] : ["the triggers never come to rest"]),
    ...crashes.map((entry) => `the rules crashed on ${String(entry.path)}: ${String(entry.stack)}`),
    ...rewrites,
    ...(await brokenGuarantees(store, options.units)),
    ...(await workload.violations(store)),
  ];
  return { faults: cloud.faults.counts, violations, store };
}
