import type { Data } from "../core/input.js";
import type { Store } from "./store.js";

/** Everything impure that a handler may use, so that a simulation can replace all of it. */
export interface Env {
  readonly store: Store;
  now(): number;
  /** Waits for a random time between the two bounds. */
  pause(minMs: number, maxMs: number): Promise<void>;
  newSeed(): string;
  log(severity: "info" | "warn" | "error", event: string, details: Data): void;
}

export function describeError(error: unknown): Data {
  return error instanceof Error ? { error: error.message, stack: error.stack } : { error: String(error) };
}
