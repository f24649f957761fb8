import type { Client } from "../client/index.js";
import type { Store } from "../functions/src/runtime/index.js";

/** The custom claims: hosts run tables and markets, operators run football worlds. */
export const ROLES = ["host", "operator"] as const;
export type Role = (typeof ROLES)[number];

/** Somewhere to play: the emulators, or the same handlers in memory. One script drives either. */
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
