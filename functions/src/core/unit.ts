import type { z } from "zod";
import type { Data } from "./input.js";

/** How a unit's state is stored. */
export interface Format<State> {
  readonly version: number;
  readonly schema: z.ZodType<State>;
  /** `migrations[n]` turns a body of version n into one of version n + 1. */
  readonly migrations?: Readonly<Record<number, (body: unknown) => unknown>>;
}

/**
 * Documents by path: "" is the unit's own, "players/p1" lies under it, and "/joinCodes/X" starts from the
 * top. Every document has one unit that writes it.
 */
export type Views = Readonly<Record<string, Data>>;

/** A unit of play, such as a table, a market or a club: one state document, a log, and views. */
export interface UnitType<State, Event> {
  readonly format: Format<State>;
  /** Raise it when the same log would give another state. */
  readonly rulesVersion: number;
  views(state: State): Views;
  /** Collections that keep a view after the state stops projecting it. Any other view is then deleted. */
  readonly history?: readonly string[];
  /** The keys of history views that were taken back, such as a removed seat's. They are deleted after all. */
  retracted?(state: State): readonly string[];
  /** The state after one logged event; the first finds no state. */
  evolve(state: State | undefined, event: Event): State;
  /** Brings a replayed state level with the stored one, for changes that time alone makes and no entry logs. */
  catchUp?(replayed: State, stored: State): State;
}
