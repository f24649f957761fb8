import type { UnitType } from "../core/unit.js";
import { type Env } from "./env.js";
import { statePath } from "./stateDocument.js";
import { Conflict, transientOnFailure, type Doc, type StoreQuery, type Write } from "./store.js";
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
   * empty only for a change that the type's `catchUp` repeats.
   */
  save<State, Event>(unit: Loaded<State, Event>, state: State, events: readonly Event[]): void {
    this.writes.add(saveUnit(unit, { state, events, now: this.env.now() }).writes);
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
