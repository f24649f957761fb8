import { required } from "../../functions/src/core/index.js";
import { runUnderFaults, type FaultRun } from "../../testing/index.js";
import { onSqlite } from "./onSqlite.js";
import { deployment, workloads } from "./workloads.js";

/** Plays one run in a process of the pool. The store stays behind. */
export default async function play({
  game,
  seed,
  sqlite,
}: {
  game: string;
  seed: string;
  sqlite?: boolean;
}): Promise<Omit<FaultRun, "store">> {
  const workload = required(
    workloads.find(({ name }) => name === game),
    `workload ${game}`,
  );
  const { store, ...run } = await runUnderFaults(workload, seed, {
    ...deployment,
    ...(sqlite && { store: onSqlite }),
  });
  return run;
}
