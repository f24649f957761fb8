import type { Random, UnitType } from "../../functions/src/core/index.js";
import type { ExportedTriggers, Store } from "../../functions/src/runtime/index.js";
import type { Backend } from "../../cli/backend/backend.js";
import type { WatchedStore } from "../store/memoryStore.js";

/** A backend under faults. Every receipt comes in the end, but it may take minutes of simulated time. */
export interface FaultyBackend extends Backend {
  /** Lets simulated time pass, while handlers and sweeps run. */
  wait(ms: number): Promise<void>;
}

/** One game's part in the fault simulation. */
export interface Workload {
  readonly name: string;
  /** Plays a short random game through phones, with moves in flight together, illegal ones among them. */
  play(backend: FaultyBackend, random: Random): Promise<void>;
  /**
   * What breaks the game's own invariants, such as the conservation of money, once nothing is pending. The game
   * may be unfinished or deleted, and may have taken moves that `play` did not send.
   */
  violations?(store: WatchedStore): string[] | Promise<string[]>;
}

/** A kind of stored unit, and the paths where it lies. */
export interface UnitKind {
  readonly path: RegExp;
  readonly type: UnitType<unknown, never>;
}

/** The code under test. */
export interface Deployment {
  readonly triggers: ExportedTriggers;
  /** Needed only for units that `gameTriggers` does not serve. */
  readonly units?: readonly UnitKind[];
  /** Left out, a `WatchedStore`. */
  readonly store?: (now: () => number) => WatchedStore;
  /** Comes between the handlers and the store, to watch them. */
  readonly intercept?: (store: Store) => Partial<Store>;
}
