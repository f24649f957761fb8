import { required } from "../functions/src/core/index.js";
import { runUnderFaults, type FaultRun } from "../testing/index.js";
import { deployment, workloads } from "./workloads.js";

/** Plays one run on a thread of the pool. The store stays behind. */
export default async function play({
  game,
  seed,
}: {
  game: string;
  seed: string;
}): Promise<Omit<FaultRun, "store">> {
  const workload = required(
    workloads.find(({ name }) => name === game),
    `workload ${game}`,
  );
  const { faults, reached, applied, violations } = await runUnderFaults(workload, seed, deployment);
  return { seed, faults, reached, applied, violations };
}
