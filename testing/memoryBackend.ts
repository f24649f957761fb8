import { setImmediate } from "node:timers/promises";
import { Client } from "../client/client.js";
import type { Transport } from "../client/transport.js";
import { codeFor, required, type Data } from "../functions/src/core/index.js";
import { describeError, type Env, type Store } from "../functions/src/runtime/index.js";
import { MemoryStore } from "./store/memoryStore.js";
import type { Backend, Role } from "./backend.js";
import { deployed, eventsFor, schedulesOf, type TriggerEvent, type Triggers } from "./deployed.js";
import { memoryTransport } from "./memoryTransport.js";

export interface MemoryOptions {
  readonly seed?: string;
  readonly startAt?: number;
  /** How far the clock moves with each write from a phone. */
  readonly msPerWrite?: number;
  readonly triggers?: Triggers;
  /** How many handlers may run together. Left out, all of them race, which finds more faults and takes longer. */
  readonly callsAtOnce?: number;
  /** Comes between the handlers and the store. */
  readonly intercept?: (store: Store) => Store;
}

/** The deployed handlers on the in-memory store and a clock of their own. Needs no Java, and always runs the same. */
export class MemoryBackend implements Backend {
  readonly store = new MemoryStore(() => this.clock);
  readonly env: Env;
  /** What the handlers logged, and what they threw. */
  readonly logs: Data[] = [];
  private readonly triggers: Triggers;
  private readonly msPerWrite: number;
  private readonly running = new Set<Promise<void>>();
  private clock: number;
  private held: TriggerEvent[] | undefined;
  private users = 0;

  constructor({
    seed = "memory",
    startAt = Date.UTC(2026, 0, 5, 3),
    msPerWrite = 20,
    triggers = deployed,
    callsAtOnce = Infinity,
    intercept = (store) => store,
  }: MemoryOptions = {}) {
    let seeds = 0;
    const lanes: Promise<void>[] = [];
    this.clock = startAt;
    this.triggers = triggers;
    this.msPerWrite = msPerWrite;
    this.env = {
      store: intercept(this.store),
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
      for (const event of eventsFor(triggers, changes)) {
        if (this.held) this.held.push(event);
        else lanes.push(this.deliver(event, lanes.length < callsAtOnce ? undefined : lanes.shift()));
      }
    });
  }

  now(): number {
    return this.clock;
  }

  advance(ms: number): void {
    this.clock += ms;
  }

  transport(uid: string): Transport {
    return memoryTransport(this.store, uid, () => (this.clock += this.msPerWrite));
  }

  phone(role?: Role): Promise<Client> {
    return Promise.resolve(new Client(this.transport(`${role ?? "user"}${++this.users}`)));
  }

  /** Runs one handler. Handlers that are started together interleave at every read and commit. */
  deliver({ name, wakeup, path }: TriggerEvent, turn = Promise.resolve()): Promise<void> {
    const run: Promise<void> = turn
      .then(() => wakeup.run(this.env, path))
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
    } while (this.running.size > 0);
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
