import type { Client } from "../../client/common.js";
import type { Role } from "../../functions/src/core/index.js";
import type { Store } from "../../functions/src/runtime/index.js";

/** Somewhere to play: our server, the emulators, or the same handlers in memory. One script drives them all. */
export interface Backend {
  /** An admin's access, past the security rules. */
  readonly store: Store;
  /** A new phone, signed in as a new user. */
  phone(role?: Role): Promise<Client>;
  /** Runs a scheduled function, such as "onFootballTick", as Cloud Scheduler would. Jobs may still be running after. */
  fire(schedule: string, scheduleTime: number): Promise<void>;
  now(): number;
  /** Lets triggers run until `test` returns something, for what no phone can watch. */
  until<T>(what: string, test: () => Promise<T | undefined | false>): Promise<T>;
  close(): Promise<void>;
}
