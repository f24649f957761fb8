import { setImmediate } from "node:timers/promises";
import QuickLRU from "quick-lru";
import { Client, PermissionDenied, type Transport } from "../client/index.js";
import { codeFor, required, type Contract, type Data } from "../functions/src/core/index.js";
import { describeError, type Env, type IndexFile, type Store } from "../functions/src/runtime/index.js";
import { MemoryStore } from "./store/memoryStore.js";
import { withAudiences } from "./audiences.js";
import type { Backend, Role } from "./backend.js";
import {
  contractOf,
  deployed,
  eventsFor,
  flattened,
  schedulesOf,
  type ExportedTriggers,
  type TriggerEvent,
  type Triggers,
} from "./deployed.js";
import { memoryTransport } from "./memoryTransport.js";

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
  private readonly running = new Set<Promise<void>>();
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
    const lanes: Promise<void>[] = [];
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
    this.store.listen((changes) => {
      for (const event of eventsFor(this.triggers, changes)) {
        if (this.held) this.held.push(event);
        else lanes.push(this.deliver(event, lanes.length < callsAtOnce ? undefined : lanes.shift()));
      }
    });
  }

  now(): number {
    return this.clock;
  }

  /** A deadline that this passes fires at the next `idle()`, or before the next input. */
  advance(ms: number): void {
    this.clock += ms;
  }

  /** A user's line, under the contracts' audiences. A uid that `phone` did not make has every claim. */
  transport(uid: string): Transport {
    const line = memoryTransport(this.store, uid, () => (this.clock += this.msPerWrite));
    const hasClaim = (claim: string): boolean => !this.roles.has(uid) || this.roles.get(uid) === claim;
    return withAudiences(line, this.store, { uid, hasClaim }, (collection) => {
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
    return readable;
  }

  /** Runs one handler. Handlers that are started together interleave at every read and commit. */
  deliver({ name, wakeup, path }: TriggerEvent, turn = Promise.resolve()): Promise<void> {
    return this.track(
      name,
      path,
      turn.then(() => wakeup.run(this.env, path)),
    );
  }

  private track(name: string, path: string, handler: Promise<void>): Promise<void> {
    const run: Promise<void> = handler
      .catch((error: unknown) =>
        this.env.log("error", "handler-threw", { name, path, ...describeError(error) }),
      )
      .finally(() => this.running.delete(run));
    this.running.add(run);
    return run;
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
      await Promise.all(this.running);
      await setImmediate();
      if (this.running.size === 0 && !this.held) this.ringAlarms();
    } while (this.running.size > 0);
  }

  private ringAlarms(): void {
    for (const [path, { at, task }] of this.alarms) {
      if (at > this.clock) continue;
      this.alarms.delete(path);
      void this.track("alarm", path, task(this.env));
    }
  }

  async fire(schedule: string, scheduleTime = this.clock): Promise<void> {
    this.clock = Math.max(this.clock, scheduleTime);
    await required(schedulesOf(this.triggers).get(schedule), `schedule ${schedule}`).run(
      this.env,
      scheduleTime,
    );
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
