import type { z } from "zod";
import type { Data } from "./input.js";

/** How a unit's state is stored. */
export interface Format<State> {
  readonly version: number;
  readonly schema: z.ZodType<State>;
  /** Whether the state has a field `records`, which is stored apart (records.ts). Only a queue supports it. */
  readonly hasRecords?: boolean;
  /** Whether a body of this version that has its seal is read unchecked, since it was checked as it was stored. */
  readonly trustsSeal?: boolean;
  /** `migrations[n]` turns a body of version n into one of version n + 1. */
  readonly migrations?: Readonly<Record<number, (body: unknown) => unknown>>;
}

/**
 * Documents by path: "" is the unit's own, "players/p1" lies under it, and "/joinCodes/X" starts from the
 * top. Every document has one unit that writes it.
 */
export type Views = Readonly<Record<string, Data>>;

export interface Settled<State> {
  readonly state: State;
  /** History views in their final form, where that is not what any state projects. */
  readonly views?: Views;
}

/** An action for another unit. It is written in the same commit as the state, so it is sent exactly once. */
export interface Message {
  /** Such as "marketGames/abc". A `create` opens that unit. */
  readonly to: string;
  readonly type: string;
  readonly payload: Data;
}

export interface Adoption<State> {
  readonly state: State;
  /** Stored documents in today's shape, and new ones. They may be written before the state, and more than once. */
  readonly documents?: Views;
  readonly messages?: readonly Message[];
}

/** A unit of play, such as a table, a market or a club: one state document, a log, and views. */
export interface UnitType<State, Event> {
  readonly format: Format<State>;
  /** Raise it when the same log would give another state, or other views. */
  readonly rulesVersion: number;
  /**
   * `{ from: 1, asOf: 2 }` says that version 2 still gives every figure that a log of version 1 gave, so that
   * `audit` may take any difference for damage. The claim lapses when `rulesVersion` is raised past `asOf`.
   */
  readonly replays?: { readonly from: number; readonly asOf: number };
  views(state: State): Views;
  /**
   * For speed, where a small move would otherwise project every view twice. Gives, of both states, all the views
   * that can differ between them, or nothing if any can. Test it against `views`.
   */
  touched?(before: State, after: State): { before: Views; after: Views } | undefined;
  /** Collections that keep a view after the state stops projecting it. Any other view is then deleted. */
  readonly history?: readonly string[];
  /** The history collections whose old views the game deletes in time, so that `audit` does not miss them. */
  readonly prunable?: readonly string[];
  /** Collections whose ids are claimed: a commit fails if its new view there belongs to another unit already. */
  readonly unique?: readonly string[];
  /** The keys of history views that were taken back, such as a removed seat's. They are deleted after all. */
  retracted?(state: State): readonly string[];
  /** False once the game is over. An upgrade then leaves the views of its last round as they are. */
  inPlay?(state: State): boolean;
  /** The state after one logged event, which the given version of the rules applied. The first finds no state. */
  evolve(state: State | undefined, event: Event, rulesVersion?: number): State;
  /** `evolve`, for a unit whose events may also give history views their final form. */
  outcomeOf?(state: State | undefined, event: Event, rulesVersion?: number): Settled<State>;
  /**
   * For an upgrade that needs more than the old state. It runs once, for a unit whose log began under this version
   * of the rules or an older one. Only a queue supports it.
   */
  readonly adopt?: {
    readonly rulesVersion: number;
    /** The subcollections whose documents it needs. */
    readonly reads: readonly string[];
    from(
      state: State,
      stored: { readonly documents: Views; readonly inputs: readonly Event[] },
    ): Adoption<State>;
  };
  /** Fields to store beside the state, where a query can see them. */
  indexed?(state: State): Data;
  /** Brings a replayed state level with the stored one, for changes that time alone makes and no entry logs. */
  catchUp?(replayed: State, stored: State): State;
}

/** Whether these rules give the figures that a log written under `version` gave. */
export function canReplay(
  { rulesVersion, replays }: Pick<UnitType<unknown, never>, "rulesVersion" | "replays">,
  version: number,
): boolean {
  return version >= (replays?.asOf === rulesVersion ? replays.from : rulesVersion);
}
