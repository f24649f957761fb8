import type { Backend } from "../backend.js";
import type { MemoryStore } from "../store/memoryStore.js";
import type { Random, UnitType } from "../../functions/src/core/index.js";

/** A backend under faults. Every receipt comes in the end, but it may take minutes of simulated time. */
export interface FaultyBackend extends Backend {
  /** Lets simulated time pass, while handlers and sweeps run. */
  wait(ms: number): Promise<void>;
}

/** A kind of stored unit, and the paths where it lies. */
export interface UnitKind {
  readonly path: RegExp;
  readonly type: UnitType<unknown, never>;
}

/** One game's part in the fault simulation. */
export interface Workload {
  readonly name: string;
  /** Plays a short random game through phones, with moves in flight together, illegal ones among them. */
  play(backend: FaultyBackend, random: Random): Promise<void>;
  /** What breaks the game's own invariants, such as the conservation of money, once nothing is pending. */
  violations(store: MemoryStore): Promise<string[]>;
}
