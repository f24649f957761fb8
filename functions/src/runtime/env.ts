import type { Data } from "../core/input.js";
import type { Store } from "./store.js";

/** A `Map` fits. What it holds may be stale, since the commit's precondition guards against that. */
export interface UnitCache {
  get(path: string): object | undefined;
  set(path: string, unit: object): unknown;
  delete(path: string): unknown;
}

/** Everything impure that a handler may use, so that a simulation can replace all of it. */
export interface Env {
  readonly store: Store;
  now(): number;
  /** Waits for a random time between the two bounds. */
  pause(minMs: number, maxMs: number): Promise<void>;
  newSeed(): string;
  /**
   * Runs `task` at a time, in place of any task that waits under the same key. It may be lost, like an event.
   * Left out, deadlines wait for the next input or the sweep.
   */
  alarm?(key: string, at: number, task: (env: Env) => Promise<void>): void;
  /** What this instance committed last, by unit. Left out, every commit reads its state. */
  readonly cache?: UnitCache;
  /** Set where a game's handlers run one after another. None then waits for another to lead. */
  readonly worksAlone?: boolean;
  log(severity: "info" | "warn" | "error", event: string, details: Data): void;
}

export function describeError(error: unknown): Data {
  return error instanceof Error ? { error: error.message, stack: error.stack } : { error: String(error) };
}
