import type { Action, Data } from "../core/input.js";
import { ok, refuse } from "../core/result.js";
import type { UnitType } from "../core/unit.js";
import { FAILED, readAction, receiptWrite, type Verdict } from "./actions.js";
import { isGone, purgeAfterTransactions, stateDeletion } from "./deletion.js";
import { describeError, type Env } from "./env.js";
import { statePath } from "./stateDocument.js";
import {
  Conflict,
  isPermanent,
  transientOnFailure,
  UnreadableState,
  type Doc,
  type StoreQuery,
  type Write,
} from "./store.js";
import { loaded, saveUnit, type Loaded } from "./storedUnit.js";
import { WriteSet } from "./writeSet.js";

const ATTEMPTS = 12;

/**
 * Reads, then one optimistic commit. A document that is saved or replaced must still be as it was read. One
 * that is only read has no such guard, so it must be safe to read stale.
 */
export class Transaction {
  private readonly writes = new WriteSet();

  constructor(readonly env: Env) {}

  async get(path: string): Promise<Doc | undefined> {
    return (await this.getAll([path]))[0];
  }

  async getAll(paths: readonly string[]): Promise<(Doc | undefined)[]> {
    return (await transientOnFailure(this.env.store.get(paths))).docs;
  }

  async query(query: StoreQuery, after?: Doc): Promise<Doc[]> {
    return (await transientOnFailure(this.env.store.query(query, after))).docs;
  }

  /** Throws `UnreadableState` for a damaged unit. To get past one, read with `getAll` and use `loaded`. */
  async load<State, Event>(type: UnitType<State, Event>, path: string): Promise<Loaded<State, Event>> {
    return loaded(type, path, await this.get(statePath(path)));
  }

  /** Writes to one document are merged, as `WriteSet` says. */
  write(...writes: readonly Write[]): void {
    this.writes.add(writes);
  }

  /**
   * Writes a unit's state, its changed views and one log entry; once for a unit in a transaction. Leave `events`
   * empty only for a change that the type's `catchUp` repeats. `indexed` fields lie beside the body, for queries.
   */
  save<State, Event>(
    unit: Loaded<State, Event>,
    state: State,
    events: readonly Event[],
    indexed?: Data,
  ): void {
    this.writes.add(saveUnit(unit, { state, events, now: this.env.now(), beside: indexed }).writes);
  }

  /**
   * Answers the action `delete`. The state goes at once, so that no new step begins, and the action is marked.
   * `settleAction` then starts again, and removes the rest.
   */
  async delete<State, Event>(unit: Loaded<State, Event>, actionPath: string): Promise<never> {
    const marked: Write = { op: "update", path: actionPath, data: { deleting: true } };
    await transientOnFailure(this.env.store.commit([...stateDeletion(unit), marked]));
    throw new Conflict(`${actionPath} has been marked`);
  }

  /** How many documents the commit would write. */
  get size(): number {
    return this.writes.all.length;
  }

  async commit(): Promise<void> {
    const { all } = this.writes;
    if (all.length > 0) await transientOnFailure(this.env.store.commit(all));
  }
}

/** Runs `work` again from the start until its commit meets no conflict, waiting longer each time. */
export async function transact<T>(env: Env, work: (tx: Transaction) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    const tx = new Transaction(env);
    try {
      const value = await work(tx);
      await tx.commit();
      return value;
    } catch (error) {
      if (!(error instanceof Conflict) || attempt >= ATTEMPTS) throw error;
      await env.pause(10, Math.min(25 * 2 ** attempt, 2000));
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
      if (doc?.data.status !== "pending") return;
      if (doc.data.deleting) await purgeAfterTransactions(env.store, actionPath);
      tx.write(receiptWrite(doc, doc.data.deleting ? ok(undefined) : await decide(tx, doc), env.now()));
    });
  let type: unknown;
  try {
    await settle((tx, doc) => {
      type = doc.data.type;
      const action = readAction(doc, env.now());
      return action.ok ? work(tx, action.value) : action;
    });
  } catch (error) {
    if (!isPermanent(error) || error instanceof UnreadableState) throw error;
    if (type !== "create" && (await isGone(env.store, actionPath))) {
      return settle(() => refuse("no-such-game", "This game has been deleted."));
    }
    env.log("error", "input-failed", { path: actionPath, ...describeError(error) });
    await settle(() => FAILED);
  }
}
