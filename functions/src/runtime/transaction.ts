import type { Action, Data } from "../core/input.js";
import type { Query } from "../core/query.js";
import type { UnitType } from "../core/unit.js";
import { FAILED, readAction, receiptWrite, type Verdict } from "./actions.js";
import { describeError, type Env } from "./env.js";
import { logWrite } from "./log.js";
import { decodeState, encodeCheckedState, sequenceOf, statePath, UnreadableState } from "./stateDocument.js";
import { Conflict, replace, Unstorable, type Doc, type Write } from "./store.js";
import { viewWrites } from "./views.js";

const ATTEMPTS = 12;

/** The database could not be reached. It passes, unlike a crash of the rules, so the input stays pending. */
export class TransientError extends Error {}

/** Whether an error would come again on every retry. */
export function isPermanent(error: unknown): boolean {
  return !(error instanceof TransientError || error instanceof Conflict);
}

/** Tells a fault of the database from one of our own. */
export async function reach<T>(request: Promise<T>): Promise<T> {
  try {
    return await request;
  } catch (cause) {
    if (cause instanceof Conflict || cause instanceof Unstorable) throw cause;
    throw new TransientError(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

/** A unit as a transaction read it. `state` is undefined where none exists yet. */
export interface Loaded<State, Event> {
  readonly type: UnitType<State, Event>;
  readonly path: string;
  readonly doc: Doc | undefined;
  readonly state: State | undefined;
}

/**
 * Reads, then one optimistic commit. A document that is saved or replaced must still be as it was read. One
 * that is only read has no such guard, so it must be safe to read stale.
 */
export class Transaction {
  readonly writes: Write[] = [];

  constructor(readonly env: Env) {}

  async get(path: string): Promise<Doc | undefined> {
    return (await this.getAll([path]))[0];
  }

  async getAll(paths: readonly string[]): Promise<(Doc | undefined)[]> {
    return (await reach(this.env.store.get(paths))).docs;
  }

  async query(query: Query, after?: Doc): Promise<Doc[]> {
    return (await reach(this.env.store.query(query, after))).docs;
  }

  /** Throws `UnreadableState` for a damaged unit. To get past one, read with `getAll` and use `loaded`. */
  async load<State, Event>(type: UnitType<State, Event>, path: string): Promise<Loaded<State, Event>> {
    return loaded(type, path, await this.get(statePath(path)));
  }

  write(...writes: readonly Write[]): void {
    for (const write of writes) this.writes.push(write);
  }

  /**
   * Writes a unit's state, its changed views and one log entry; once for a unit in a transaction. Leave `events`
   * empty only for a change that the type's `catchUp` repeats. `indexed` fields lie beside the body, for queries.
   */
  save<State, Event>(
    unit: Loaded<State, Event>,
    state: State,
    events: readonly Event[],
    indexed: Data = {},
  ): void {
    const { type, path, doc } = unit;
    const sequence = sequenceOf(doc) + (events.length > 0 ? 1 : 0);
    const before = unit.state === undefined ? {} : type.views(unit.state);
    const entry = { sequence, at: this.env.now(), rulesVersion: type.rulesVersion, inputs: events };
    this.write(
      replace(statePath(path), doc, { ...indexed, ...encodeCheckedState(type.format, state), sequence }),
      ...viewWrites(path, before, type.views(state), type.history),
      ...(events.length > 0 ? [logWrite(path, entry)] : []),
    );
  }
}

export function loaded<State, Event>(
  type: UnitType<State, Event>,
  path: string,
  doc: Doc | undefined,
): Loaded<State, Event> {
  return { type, path, doc, state: doc && decodeState(type.format, doc) };
}

/** Waits longer after each conflict, and gives up after the last: the event is then delivered again. */
export async function backOff(env: Env, attempt: number, error: unknown): Promise<void> {
  if (!(error instanceof Conflict) || attempt >= ATTEMPTS) throw error;
  await env.pause(10, Math.min(25 * 2 ** attempt, 2000));
}

/** Runs `work` again from the start until its commit meets no conflict. */
export async function transact<T>(env: Env, work: (tx: Transaction) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    const tx = new Transaction(env);
    try {
      const value = await work(tx);
      if (tx.writes.length > 0) await reach(env.store.commit(tx.writes));
      return value;
    } catch (error) {
      await backOff(env, attempt, error);
    }
  }
}

/**
 * Settles one action in a transaction of its own, for a game whose inputs do not form one queue. Whatever
 * `work` wrote is committed with the receipt, even beside a refusal. A crash marks the action `failed`; a
 * unit that cannot be read leaves it pending for the release that can.
 */
export async function settleAction(
  env: Env,
  actionPath: string,
  work: (tx: Transaction, action: Action) => Promise<Verdict>,
): Promise<void> {
  const settle = (decide: (tx: Transaction, doc: Doc) => Verdict | Promise<Verdict>): Promise<void> =>
    transact(env, async (tx) => {
      const doc = await tx.get(actionPath);
      if (doc?.data.status === "pending") tx.write(receiptWrite(doc, await decide(tx, doc), env.now()));
    });
  try {
    await settle((tx, doc) => {
      const action = readAction(doc, env.now());
      return action.ok ? work(tx, action.value) : action;
    });
  } catch (error) {
    if (!isPermanent(error) || error instanceof UnreadableState) throw error;
    env.log("error", "input-failed", { path: actionPath, ...describeError(error) });
    await settle(() => FAILED);
  }
}
