import type { Contract, Move } from "./contract.js";
import { assertStorableState, declaredResult, declaredViews, throughStorage } from "./guards.js";
import type { Action, Data, FieldChange, Input, Times } from "./input.js";
import { joinCodeViews, memberViews, type Code, type Member } from "./membership.js";
import type { Query } from "./query.js";
import { ok, type Result } from "./result.js";
import type { Format, Message, Settled, UnitType } from "./unit.js";

export interface Outcome<State> extends Settled<State> {
  /** Goes on the action's receipt, which only its sender and the hosts can read. */
  readonly result?: Data;
  readonly messages?: readonly Message[];
  /** What the log and the receipt keep in place of the payload. It must give the same outcome. */
  readonly payload?: Data;
  /** Whose personal data the action holds, by a name that does not identify them, such as a number. */
  readonly subject?: string;
  readonly erasure?: Erasure;
}

/** What a rule makes of a move. */
export type Ruling<State> = Result<Outcome<State>>;

/** What is left of an action. A replay gets `erased` on the move, and must reach the state that the erasure left. */
export interface Redaction {
  readonly payload: Data;
  /** Left out, the receipt keeps its result. */
  readonly result?: Data | null;
  readonly erased?: Data;
}

/** Rewrites every action with this subject, in the log and on its receipt, in the commit that returns it. */
export interface Erasure {
  readonly subject: string;
  redact(action: Pick<Action, "type" | "payload">): Redaction;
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
  /**
   * Queries that find the documents with a write that waits, in case its event was lost. Without them the sweep
   * reads every game in play. List them in the contract's `serverQueries` too.
   */
  readonly unsettled?: readonly Query[];
}

/** Whether a view is one in which a host writes fields. */
export function holdsFields({ collection }: Pick<Fields<unknown>, "collection">, key: string): boolean {
  return collection === undefined ? key === "" : key.startsWith(`${collection}/`);
}

export interface Timer<State> {
  /** When the game must next move by itself. A time in the past means at once. */
  dueAt(state: State): number | undefined;
  /** Runs after every input written before `dueAt`, and before any other. It must move `dueAt` or the state on. */
  fire(state: State, times: Times): Outcome<State>;
  /** Moves every running clock on by the time for which the server was down. */
  postpone?(state: State, ms: number): State;
}

/** What else goes, or hears of it, when a game is deleted. */
export interface Deletion {
  /** The paths of the units that belong to it, such as a workshop's tables. */
  readonly units?: readonly string[];
  readonly messages?: readonly Message[];
}

type MoveOf<C extends Contract> = Move<C["actions"]>;

/** The pure rules of a unit whose inputs form one queue: a table, a market, a lobby. */
export interface Game<State, C extends Contract = Contract> extends Omit<
  UnitType<State, Input>,
  "evolve" | "outcomeOf" | "catchUp"
> {
  readonly contract: C;
  /** The seed is secret. */
  open(
    move: Extract<MoveOf<C>, { type: "create" }>,
    unit: { id: string; seed: string },
  ): Result<Outcome<State>>;
  /** Gets only moves that fit their schema, from a sender whom the contract allows. */
  act(state: State, move: Exclude<MoveOf<C>, { type: "create" }>): Result<Outcome<State>>;
  readonly fields?: Fields<State>;
  readonly timer?: Timer<State>;
  /** For a game that can erase people: a refused action's payload is dropped, since no erasure would find it. */
  readonly holdsPersonalData?: boolean;
  /** The actions that even a halted game takes. Each lets it try again, as `retry` does. */
  readonly whileHalted?: readonly string[];
  members(state: State): readonly Member[];
  /** Undefined for a user who is no member. */
  roleOf(state: State, uid: string): string | undefined;
  isHost(state: State, uid: string): boolean;
  /** Asked when a host sends `delete`. */
  onDelete?(state: State, uid: string): Result<Deletion>;
  /**
   * Needed with `history`. A round's final views must be projected by its last state, or by any later state
   * that still projects them; the runtime writes them even if that state is never stored.
   */
  round?(state: State): number;
}

export interface CustomRules<State, C extends Contract> extends Omit<
  Game<State, C>,
  "format" | "rulesVersion" | "roleOf" | "isHost"
> {
  readonly format: Omit<Format<State>, "version"> & { readonly version?: number };
  readonly rulesVersion?: number;
  /** For a game with too many members to search through at every move. */
  readonly roleOf?: Game<State>["roleOf"];
  /** Every code that leads to this game now. */
  codes?(state: State): readonly (Code | string)[];
  /**
   * Leaves out the copying and checking at each move, for speed. Tests must then show that the rules never change their
   * arguments, and that all they give is as the schemas declare it.
   */
  readonly isProven?: boolean;
}

/** The rules get a copy of the state, and all that they give back is held to its schema. */
function guarded<State, C extends Contract>(rules: CustomRules<State, C>): CustomRules<State, C> {
  const { contract, format, fields, timer } = rules;
  assertStorableState(contract.collection, format.schema);
  const copy = (state: State): State => throughStorage(format.schema, state);
  const checked = (outcome: Outcome<State>, type = ""): Outcome<State> => ({
    ...outcome,
    state: copy(outcome.state),
    result: declaredResult(contract, type, outcome.result),
    views: outcome.views && declaredViews(contract, outcome.views),
  });
  const ifApplied = (outcome: Result<Outcome<State>>, type?: string): Result<Outcome<State>> =>
    outcome.ok ? ok(checked(outcome.value, type)) : outcome;
  return {
    ...rules,
    open: (move, unit) => ifApplied(rules.open(move, unit), move.type),
    act: (state, move) => ifApplied(rules.act(copy(state), move), move.type),
    fields: fields && { ...fields, apply: (state, change) => ifApplied(fields.apply(copy(state), change)) },
    timer: timer && {
      dueAt: (state) => timer.dueAt(copy(state)),
      fire: (state, times) => checked(timer.fire(copy(state), times)),
      postpone: (state, ms) => copy(timer.postpone?.(copy(state), ms) ?? state),
    },
    touched: undefined,
    views: (state) => declaredViews(contract, rules.views(copy(state))),
  };
}

/**
 * A game that keeps its members in its own state, and seats them by its own rules. The engine adds their
 * documents and those of the codes to its views. `defineGame` does the seating too.
 */
export function defineCustomGame<State extends { readonly id: string }, C extends Contract>(
  given: CustomRules<State, C>,
): Game<State, C> {
  const rules = given.isProven ? given : guarded(given);
  const { roleOf = (state, uid) => rules.members(state).findLast((one) => one.uid === uid)?.role } = rules;
  return {
    rulesVersion: 1,
    ...rules,
    roleOf,
    format: { version: 1, trustsSeal: given.isProven, ...rules.format },
    isHost: (state, uid) => roleOf(state, uid) === "host",
    views: (state) =>
      Object.assign(
        {},
        rules.views(state),
        memberViews(rules.members(state)),
        joinCodeViews(rules.contract.collection, state.id, rules.codes?.(state) ?? []),
      ),
  };
}
