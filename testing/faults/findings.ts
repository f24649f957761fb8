import type { Contract } from "../../functions/src/core/index.js";
import { count, type Counts } from "./counts.js";
import { SITUATIONS } from "./history.js";
import type { FaultRun } from "./run.js";

/** What many runs add up to. */
export class Findings {
  readonly faults: Counts = {};
  readonly reached: Counts = {};
  readonly applied: Counts = {};
  readonly violations: string[] = [];

  add(run: Omit<FaultRun, "store">): void {
    for (const kind of ["faults", "reached", "applied"] as const) {
      for (const [name, times] of Object.entries<number | undefined>(run[kind]))
        count(this[kind], name, times);
    }
    this.violations.push(...run.violations.map((violation) => `Seed ${run.seed}: ${violation}`));
  }

  /** The actions of these contracts that no run has applied, as "collection/type". */
  neverApplied(contracts: readonly Contract[]): string[] {
    return contracts
      .flatMap(({ collection, actions }) => Object.keys(actions).map((type) => `${collection}/${type}`))
      .filter((action) => !this.applied[action]);
  }

  neverReached(): string[] {
    return SITUATIONS.filter((situation) => !this.reached[situation]);
  }
}
