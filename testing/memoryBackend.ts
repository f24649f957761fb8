import { setImmediate } from "node:timers/promises";
import QuickLRU from "quick-lru";
import { Client, PermissionDenied, type Transport } from "../client/common.js";
import { codeFor, type Contract, type Data, type Role } from "../functions/src/core/index.js";
import {
  contractOf,
  Dispatcher,
  eventsFor,
  flattened,
  type Env,
  type ExportedTriggers,
  type IndexFile,
  type Store,
  type TriggerEvent,
  type Triggers,
} from "../functions/src/runtime/index.js";
import { withAccessChecks } from "./accessChecks.js";
import type { Backend } from "../cli/backend/backend.js";
import { deployed } from "./deployed.js";
import { memoryTransport } from "./memoryTransport.js";
import { MemoryStore } from "./store/memoryStore.js";

export interface MemoryOptions {
  readonly seed?: string;
  readonly startAt?: number;
  /** How far the clock moves with each write from a phone. */
  readonly msPerWrite?: number;
  /** Left out, those of flood, market and football. */
  readonly triggers?: ExportedTriggers;
  /** How many handlers may run together. Left out, all of them race, which finds more faults and takes longer. */
  readonly callsAtOnce?: number;
  /** The contents of your firestore.indexes.json, by which commits are measured. Left out, the package's own. */
  readonly indexes?: IndexFile;
  /** Comes between the handlers and the store. */
  readonly intercept?: (store: Store) => Partial<Store>;
}

/** The deployed handlers on the in-memory store and a clock of their own. Needs no Java, and always runs the same. */
export class MemoryBackend implements Backend {
  readonly store: MemoryStore;
  readonly env: Env;
  /** What the handlers logged, and what they threw. */
  readonly logs: Data[] = [];
  private readonly triggers: Triggers;
  private readonly msPerWrite: number;
  private readonly dispatcher: Dispatcher;
  private readonly alarms = new Map<string, { at: number; task: (env: Env) => Promise<void> }>();
  private readonly roles = new Map<string, Role | undefined>();
  private readonly contracts = new Map<string, Promise<Contract | undefined>>();
  private clock: number;
  private held: TriggerEvent[] | undefined;
  private users = 0;

  constructor({
    seed = "memory",
    startAt = Date.UTC(2026, 0, 5, 3),
    msPerWrite = 20,
    triggers = deployed,
    callsAtOnce = Infinity,
    indexes,
    intercept = () => ({}),
  }: MemoryOptions = {}) {
    let seeds = 0;
    let calls = 0;
    this.clock = startAt;
    this.store = new MemoryStore(() => this.clock, indexes);
    this.triggers = flattened(triggers);
    this.msPerWrite = msPerWrite;
    const store: Store = {
      get: (paths) => this.store.get(paths),
      query: (query, after) => this.store.query(query, after),
      commit: (writes) => this.store.commit(writes),
      purge: (path, keep) => this.store.purge(path, keep),
    };
    this.env = {
      store: { ...store, ...intercept(store) },
      alarm: (key, at, task) => this.alarms.set(key, { at, task }),
      cache: new QuickLRU<string, object>({ maxSize: 32 }),
      now: () => this.clock,
      pause: async (minMs) => {
        const wakeAt = this.clock + Math.ceil(minMs);
        await setImmediate();
        this.clock = Math.max(this.clock, wakeAt);
      },
      newSeed: () => codeFor(32, seed, seeds++),
      log: (severity, event, details) => this.logs.push({ severity, event, ...details }),
    };
    this.dispatcher = new Dispatcher(this.triggers, this.env, () => String(calls++ % callsAtOnce));
    this.store.listen((changes) => {
      if (this.held) this.held.push(...eventsFor(this.triggers, changes));
      else this.dispatcher.wake(changes);
    });
  }

  now(): number {
    return this.clock;
  }

  /** A deadline that this passes fires at the next `idle()`, or before the next input. */
  advance(ms: number): void {
    this.clock += ms;
  }

  /** A user's line, under the security rules. A uid that `phone` did not make has every claim. */
  transport(uid: string): Transport {
    const line = memoryTransport(this.store, uid, () => (this.clock += this.msPerWrite));
    const hasClaim = (claim: string): boolean => !this.roles.has(uid) || this.roles.get(uid) === claim;
    return withAccessChecks(line, this.store, { uid, hasClaim, isAnonymous: false }, (collection) => {
      const contract = this.contracts.get(collection) ?? contractOf(this.triggers, collection);
      this.contracts.set(collection, contract);
      return contract;
    });
  }

  phone(role?: Role): Promise<Client> {
    const uid = `${role ?? "user"}${++this.users}`;
    this.roles.set(uid, role);
    return Promise.resolve(new Client(this.transport(uid)));
  }

  /** Every document that a user may read, by path. Compare two games that differ in a secret to show that it is kept. */
  async readableBy(uid: string): Promise<Record<string, Data>> {
    const line = this.transport(uid);
    const readable: Record<string, Data> = {};
    for (const { path } of this.store.everything()) {
      const data = await line.get(path).catch((error: unknown) => {
        if (!(error instanceof PermissionDenied)) throw error;
      });
      if (data) readable[path] = data;
    }
    // Anyone may get a `by-id` document, so it is theirs to read only once they have been given its id.
    const known = JSON.stringify(Object.values(readable));
    for (const path of Object.keys(readable)) {
      const [collection = "", game, name = "", id = ""] = path.split("/");
      const isById = (await this.contracts.get(collection))?.views[name]?.audience === "by-id";
      const isHost = readable[`${collection}/${game}/members/${uid}`]?.role === "host";
      if (isById && !isHost && !known.includes(id)) delete readable[path];
    }
    return readable;
  }

  /** Runs one handler. Handlers that are started together interleave at every read and commit. */
  deliver(event: TriggerEvent): Promise<void> {
    return this.dispatcher.deliver(event);
  }

  /** Collects the events of `work` without delivering them, so that they can be lost, doubled or reordered. */
  async holdEvents(work: () => unknown): Promise<TriggerEvent[]> {
    await this.idle();
    const held: TriggerEvent[] = (this.held = []);
    try {
      await work();
      await setImmediate();
    } finally {
      this.held = undefined;
    }
    return held;
  }

  async idle(): Promise<void> {
    do {
      await this.dispatcher.settled();
      await setImmediate();
      if (this.dispatcher.isIdle && !this.held) this.ringAlarms();
    } while (!this.dispatcher.isIdle);
  }

  private ringAlarms(): void {
    for (const [path, { at, task }] of this.alarms) {
      if (at > this.clock) continue;
      this.alarms.delete(path);
      void this.dispatcher.run({ name: "alarm", path }, undefined, () => task(this.env));
    }
  }

  async fire(schedule: string, scheduleTime = this.clock): Promise<void> {
    this.clock = Math.max(this.clock, scheduleTime);
    await this.dispatcher.fire(schedule, scheduleTime);
    await this.idle();
  }

  async until<T>(what: string, test: () => Promise<T | undefined | false>): Promise<T> {
    await this.idle();
    const value = await test();
    if (value === undefined || value === false)
      throw new Error(`Every handler has finished, without ${what}`);
    return value;
  }

  close(): Promise<void> {
    return this.idle();
  }
}
