import { randomBytes } from "node:crypto";
import { setImmediate, setTimeout } from "node:timers/promises";
import QuickLRU from "quick-lru";
import type { AnyGame, Query } from "../functions/src/core/index.js";
import {
  Alarms,
  allPending,
  Dispatcher,
  EXPIRING,
  outageWrites,
  schedulesOf,
  sweep,
  type Env,
  type Store,
  type Triggers,
} from "../functions/src/runtime/index.js";
import type { Clock } from "./clock.js";
import type { SqliteStore } from "./storage/sqliteStore.js";

const MINUTE = 60_000;
/** The games whose state stays in memory between moves. */
const CACHED_GAMES = 300;
const EXPIRED_AT_ONCE = 200;
/** Long work waits no longer than this for a lull, so that it ends on a busy server too. */
const GIVE_WAY_MS = 100;

const gameOf = (path: string): string => path.split("/").slice(0, 2).join("/");

/** Does for the deployed triggers what Cloud Functions, Cloud Scheduler and Firestore's time-to-live policy do. */
export class Functions {
  private readonly env: Env;
  private readonly alarms: Alarms;
  /** Each game's handlers run one after another, so that they seldom conflict. */
  private readonly moves: Dispatcher;
  /** Schedules and long work. They give way at each read and commit, so a move waits for one piece at most. */
  private readonly chores: Dispatcher;
  /** The latest time for which each schedule has been fired. */
  private readonly fired = new Map<string, number>();
  private isStopped = false;

  constructor(
    private readonly triggers: Triggers,
    private readonly queued: readonly AnyGame<unknown>[],
    private readonly store: SqliteStore,
    private readonly clock: Clock,
    private readonly phones: { readonly isBusy: boolean },
    log: Env["log"],
  ) {
    this.alarms = new Alarms(() => clock.now());
    const eager: Store = {
      get: (paths) => store.get(paths),
      query: (query, after) => store.query(query, after),
      commit: (writes) => store.commitUnflushed(writes),
      purge: (path, keep) => store.purge(path, keep),
    };
    this.env = {
      store: eager,
      worksAlone: true,
      cache: new QuickLRU<string, object>({ maxSize: CACHED_GAMES }),
      now: () => Math.floor(clock.now()),
      pause: (minMs, maxMs) => setTimeout(minMs + Math.random() * (maxMs - minMs)),
      newSeed: () => randomBytes(16).toString("hex"),
      alarm: (path, at, task) => {
        const ring = (): Promise<void> =>
          this.moves.run({ name: "alarm", path }, gameOf(path), () => task(this.env));
        if (!this.isStopped) void this.alarms.set(path, at, ring);
      },
      // Whatever a stop cuts short is still pending, and is no fault.
      log: (...entry) => this.isStopped || log(...entry),
    };
    const chosen = (isLong: boolean): Triggers =>
      Object.fromEntries(
        Object.entries(triggers).filter(
          ([, { wakeup }]) => (wakeup.on === "schedule" || "concurrency" in wakeup) === isLong,
        ),
      );
    this.moves = new Dispatcher(chosen(false), this.env, ({ path }) => gameOf(path));
    const patient: Store = {
      get: (paths) => this.giveWay(() => store.get(paths)),
      query: (query, after) => this.giveWay(() => store.query(query, after)),
      commit: (writes) => this.giveWay(() => store.commit(writes)),
      purge: (path, keep) => store.purge(path, keep),
    };
    this.chores = new Dispatcher(chosen(true), { ...this.env, store: patient }, () => "all");
    store.onApplied = (changes) => {
      this.moves.wake(changes);
      this.chores.wake(changes);
    };
  }

  /** Runs a scheduled function now, and rejects if it fails. */
  fire(schedule: string, scheduleTime: number): Promise<void> {
    return this.chores.fire(schedule, scheduleTime);
  }

  /** Starts each scheduled function whose time has come since the last call. */
  runSchedules(): void {
    const now = this.clock.now();
    const runEvery = (minutes: number, name: string, run: (time: number) => Promise<void>): void => {
      const time = now - (now % (minutes * MINUTE));
      if (this.fired.get(name) === time) return;
      this.fired.set(name, time);
      void this.chores.run({ name }, name, () => run(time));
    };
    for (const [name, { everyMinutes }] of schedulesOf(this.triggers)) {
      runEvery(everyMinutes, name, (time) => this.fire(name, time));
    }
    runEvery(1, "expiry", (time) => this.expire(time));
  }

  /**
   * Starts the stopped clock, and gives the games the time for which it stood still. Phones must be held back
   * until then. What was pending is settled first, since it may start a timer that needs that time too.
   */
  async resume(): Promise<void> {
    const { env, moves, clock, store } = this;
    await store.commit([]);
    await moves.run({ name: "resume" }, undefined, () => sweep(env, this.queued));
    while (!moves.isIdle) await moves.settled();
    for (const [name, wakeup] of schedulesOf(this.triggers)) {
      await moves.run({ name }, undefined, async () => wakeup.afterOutage?.(env, clock.resumesAt));
    }
    await store.commitAt((from) => {
      const games = this.queued.map(({ contract }) => contract.collection);
      const where: Query["where"] = [
        ["collection", "in", games],
        ["dueAt", ">=", new Date(0)],
      ];
      const running = store.find({ collection: "state", group: true, where });
      return outageWrites(running, from, clock.resume());
    });
    // A stop loses events, and the sweep would take a young job for one that is running.
    const jobs = [...store.find(allPending("jobs"))];
    this.chores.wake(jobs.map((after) => ({ path: after.path, before: undefined, after })));
  }

  stop(): void {
    this.isStopped = true;
    this.alarms.clear();
  }

  /** Before the work and after it, since the rules that use a read are long too. */
  private async giveWay<T>(work: () => Promise<T>): Promise<T> {
    const lull = async (): Promise<void> => {
      const latest = performance.now() + GIVE_WAY_MS;
      // A call that has just arrived takes two turns of the event loop to show.
      await setImmediate();
      do await setImmediate();
      while ((this.phones.isBusy || !this.moves.isIdle) && performance.now() < latest);
    };
    return lull().then(work).finally(lull);
  }

  private async expire(time: number): Promise<void> {
    for (const collection of EXPIRING) {
      const where: Query["where"] = [["expiresAt", "<=", new Date(time)]];
      const query = { collection, group: true, where, limit: EXPIRED_AT_ONCE };
      const deletePage = (): Promise<unknown[]> =>
        this.store.commitAt(() => [...this.store.find(query)].map(({ path }) => ({ op: "delete", path })));
      while ((await deletePage()).length === EXPIRED_AT_ONCE);
    }
  }
}
