import { type Contract } from "../../functions/src/core/index.js";
import { count, type Counts } from "./counts.js";
import { SITUATIONS } from "./history.js";
import { runUnderFaults, type FaultRun } from "./run.js";
import type { Deployment, Workload } from "./workload.js";

/** What many runs add up to. */
export class Findings {
  readonly faults: Counts = {};
  readonly reached: Counts = {};
  readonly applied: Counts = {};
  /** The runs whose script failed or stalled, by the effect of a fault that explains it. */
  readonly forgiven: Counts = {};
  readonly violations: string[] = [];

  add(run: Omit<FaultRun, "store">): void {
    for (const kind of ["faults", "reached", "applied", "forgiven"] as const) {
      for (const [name, times] of Object.entries<number | undefined>(run[kind]))
        count(this[kind], name, times);
    }
    this.violations.push(...run.violations.map((violation) => `Seed ${run.seed}: ${violation}`));
  }

  /** The games' own actions that no run has applied, as "collection/type". */
  neverApplied(contracts: readonly Contract[]): string[] {
    return contracts
      .flatMap((contract) =>
        Object.keys(contract.actions)
          .filter((type) => !contract.actions[type]?.byEngine)
          .map((type) => `${contract.collection}/${type}`),
      )
      .filter((action) => !this.applied[action]);
  }

  neverReached(): string[] {
    return SITUATIONS.filter((situation) => !this.reached[situation]);
  }
}

/** The seed of the nth run, from 0. Each can be repeated alone, as the first of its own series. */
export const nthSeed = (seed: string, n: number): string => (n === 0 ? seed : `${seed}.${n}`);

/** Plays a workload many times, each under other faults. */
export async function simulateFaults(
  workload: Workload,
  { seed = "1", runs, ...deployment }: Deployment & { readonly seed?: string; readonly runs: number },
): Promise<Findings> {
  const findings = new Findings();
  for (let n = 0; n < runs; n++) findings.add(await runUnderFaults(workload, nthSeed(seed, n), deployment));
  return findings;
}
