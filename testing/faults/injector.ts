import type { Random } from "../../functions/src/core/index.js";
import { count, type Counts } from "./counts.js";

/** Each kind of fault: the share of runs that have it, and the highest chance that a run gives it. */
const FAULTS = {
  "event doubled": [0.7, 0.4],
  "event delayed": [0.7, 0.4],
  "event dropped": [0.7, 0.25],
  "request slow": [0.7, 0.1],
  "read failed": [0.7, 0.03],
  "commit aborted": [0.7, 0.15],
  "commit unacknowledged": [0.7, 0.1],
  "crash before commit": [0.7, 0.1],
  "crash after commit": [0.7, 0.1],
  "tick skipped": [0.7, 0.3],
  "tick repeated": [0.7, 0.4],
  "alarm lost": [0.5, 0.6],
  "alarm early": [0.5, 0.6],
  "action resent": [0.7, 0.2],
  "write visible late": [0.7, 0.3],
  "hostile value": [0.3, 0.3],
  "move at the deadline": [0.25, 1],
  "step unsaveable": [0.2, 0.6],
  "game deleted": [0.15, 0.15],
  outage: [0.1, 0.2],
  burst: [0.15, 0.3],
} as const;

export type Fault = keyof typeof FAULTS;

/** Decides which faults strike. Each run has its own mix, since a common fault can mask a rare one. */
export class FaultInjector {
  readonly counts: Counts<Fault> = {};
  private readonly chances = new Map<string, number>();

  constructor(readonly random: Random) {
    for (const [fault, [share, worst]] of Object.entries(FAULTS)) {
      if (random.chance(share)) this.chances.set(fault, worst * random.fraction());
    }
  }

  strikes(fault: Fault): boolean {
    if (!this.random.chance(this.chances.get(fault) ?? 0)) return false;
    count(this.counts, fault);
    return true;
  }

  /** Milliseconds for one way of a request. The spread is what interleaves handlers. */
  latency(): number {
    return this.random.int(1, this.strikes("request slow") ? 2000 : 20);
  }

  /** Milliseconds until an event is delivered. The spread is what reorders events. */
  deliveryTime(): number {
    return this.random.int(1, this.strikes("event delayed") ? 30_000 : 100);
  }

  /** Ends one kind of fault, or all of them. */
  stop(fault?: Fault): void {
    if (fault) this.chances.delete(fault);
    else this.chances.clear();
  }
}
