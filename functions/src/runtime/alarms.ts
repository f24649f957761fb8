import { setTimeout } from "node:timers/promises";

/** An alarm that rings before the database's clock has got there is set again, and this keeps it from spinning. */
const SHORTEST_MS = 20;
/** Further off, the sweep sets it when the time is near. */
const LONGEST_MS = 3_600_000;

/** The deadlines that one process waits for, at most one for each key. */
export class Alarms {
  private readonly waiting = new Map<string, AbortController>();

  constructor(private readonly now: () => number = Date.now) {}

  /** Resolves when the task has run, or as soon as another alarm has taken its place. */
  async set(key: string, at: number, task: () => Promise<void>): Promise<void> {
    this.waiting.get(key)?.abort();
    this.waiting.delete(key);
    const delay = Math.max(at - this.now(), 0) + SHORTEST_MS;
    if (delay > LONGEST_MS) return;
    const own = new AbortController();
    this.waiting.set(key, own);
    await setTimeout(delay, undefined, { signal: own.signal }).catch(() => undefined);
    if (own.signal.aborted) return;
    this.waiting.delete(key);
    await task();
  }

  clear(): void {
    for (const alarm of this.waiting.values()) alarm.abort();
    this.waiting.clear();
  }
}
