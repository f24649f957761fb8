import type { Random } from "../../functions/src/core/index.js";

/** Each kind of fault, and the highest chance that a run gives it. */
const WORST_CHANCES = {
  "event doubled": 0.4,
  "event delayed": 0.4,
  "event dropped": 0.25,
  "request slow": 0.1,
  "read failed": 0.03,
  "commit aborted": 0.15,
  "commit unacknowledged": 0.1,
  "crash before commit": 0.1,
  "crash after commit": 0.1,
  "tick skipped": 0.3,
  "tick repeated": 0.4,
  "action resent": 0.2,
} as const;

export type Fault = keyof typeof WORST_CHANCES;
export type FaultCounts = Partial<Record<Fault, number>>;

/** Decides which faults strike. Each run has its own mix, since a common fault can mask a rare one. */
export class FaultInjector {
  readonly counts: FaultCounts = {};
  private readonly chances = new Map<string, number>();

  constructor(private readonly random: Random) {
    for (const [fault, worst] of Object.entries(WORST_CHANCES)) {
      if (random.chance(0.7)) this.chances.set(fault, worst * random.fraction());
    }
  }

  strikes(fault: Fault): boolean {
    if (!this.random.chance(this.chances.get(fault) ?? 0)) return false;
    this.counts[fault] = (this.counts[fault] ?? 0) + 1;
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

  between(min: number, max: number): number {
    return this.random.int(Math.ceil(min), Math.ceil(max));
  }

  clear(): void {
    this.chances.clear();
  }
}
