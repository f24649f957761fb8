import type { Contract, Move } from "./contract.js";
import type { Data, FieldChange, Times } from "./input.js";
import type { Result } from "./result.js";
import type { UnitType } from "./unit.js";

/** An action for another unit. It is written in the same commit as the state, so it is sent exactly once. */
export interface Message {
  /** Such as "marketGames/abc". A `create` opens that unit. */
  readonly to: string;
  readonly type: string;
  readonly payload: Data;
}

export interface Outcome<State> {
  readonly state: State;
  /** Goes on the action's receipt, which only its sender and the hosts can read. */
  readonly result?: Data;
  readonly messages?: readonly Message[];
}

/** Fields that a host writes directly, in place of an action. */
export interface Fields<State> {
  /** The subcollection whose documents hold them; left out, the unit's own document does. */
  readonly collection?: string;
  readonly names: readonly string[];
  /** The accepted values for a document, null where there are none yet. Views must show the same. */
  settled(state: State, id: string): Data;
  apply(state: State, change: FieldChange): Result<Outcome<State>>;
  /** Whether a crash stops the game until the host sends `retry`, as a failed stage end must. */
  readonly haltsOnFailure: boolean;
}

export interface Timer<State> {
  /** When the game must next move by itself. A time in the past means at once. */
  dueAt(state: State): number | undefined;
  /** Runs after every input written before `dueAt`, and before any other. It must move `dueAt` or the state on. */
  fire(state: State, times: Times): Outcome<State>;
}

type MoveOf<C extends Contract> = Move<C["actions"]>;

/** The pure rules of a unit whose inputs form one queue: a table, a market, a lobby. */
export interface Game<State, C extends Contract = Contract> extends Omit<
  UnitType<State, never>,
  "evolve" | "catchUp"
> {
  readonly contract: C;
  /** The security rules let only hosts, and the server, send `create`. The seed is secret. */
  open(
    move: Extract<MoveOf<C>, { type: "create" }>,
    unit: { id: string; seed: string },
  ): Result<Outcome<State>>;
  act(state: State, move: Exclude<MoveOf<C>, { type: "create" }>): Result<Outcome<State>>;
  readonly fields?: Fields<State>;
  readonly timer?: Timer<State>;
  isHost(state: State, uid: string): boolean;
  /** Whether the sweep should visit. */
  inPlay(state: State): boolean;
  /**
   * Needed with `history`. A round's final views must be projected by its last state, or by any later state
   * that still projects them; the runtime keeps them even when one commit spans several rounds.
   */
  round?(state: State): number;
}
