import type { Contract } from "../core/contract.js";
import type { Data } from "../core/input.js";
import type { AnyGame } from "../core/referee.js";
import type { Env } from "./env.js";

/** Wakes when a document is created or written. The event only says where to look. */
export interface DocumentWakeup {
  readonly on: "created" | "written";
  /** Such as "floodGroups/{groupId}/actions/{actionId}". */
  readonly document: string;
  /** Loads the contract of the collection that it serves. Outside Firebase, access is decided from it. */
  readonly contract?: () => Promise<Contract>;
  /** Loads the game that it serves, where `gameTriggers` made it. */
  readonly game?: () => Promise<AnyGame<unknown>>;
  /** For long work: how many calls share an instance and its memory. Left out, it is 80. */
  readonly concurrency?: number;
  /** False for the server's own writes, which return without a read. A deleted document has no fields. */
  when?(data: Data): boolean;
  run(env: Env, path: string): Promise<void>;
}

export interface ScheduleWakeup {
  readonly on: "schedule";
  readonly everyMinutes: 1 | 5 | 10 | 15 | 30;
  /** May run late or twice, so work is keyed on `scheduleTime`. */
  run(env: Env, scheduleTime: number): Promise<void>;
  /** Our own server calls this as it starts or wakes, before it serves any phone. It may be called twice. */
  afterOutage?(env: Env, until: number): Promise<void>;
}

export type Wakeup = DocumentWakeup | ScheduleWakeup;
