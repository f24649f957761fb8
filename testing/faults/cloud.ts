import { setImmediate } from "node:timers/promises";
import { codeFor, randomFor, required, type Data } from "../../functions/src/core/index.js";
import {
  eventsFor,
  outageWrites,
  parentOf,
  allPending,
  LOST_JOB_MS,
  schedulesOf,
  type IndexFile,
  type Store,
  type Triggers,
} from "../../functions/src/runtime/index.js";
import { MemoryStore, type WatchedStore } from "../store/memoryStore.js";
import { failingSteps } from "./failingSteps.js";
import { FaultInjector } from "./injector.js";
import { Instance } from "./instance.js";
import type { Handler } from "./invocation.js";
import { Timeline } from "./timeline.js";
import type { Deployment } from "./workload.js";

export const MINUTE = 60_000;
const START = Date.UTC(2026, 0, 5, 3);
const REDELIVERIES = 3;
const MOST_INSTANCES = 4;

/** Firestore, Cloud Functions and Cloud Scheduler, behaving as badly as they are allowed to. */
export class Cloud {
  readonly timeline = new Timeline(START);
  readonly store: WatchedStore;
  readonly faults: FaultInjector;
  readonly logs: Data[] = [];
  /** While set, events are mostly lost, or a run would spend its time on handlers that find nothing to do. */
  inBurst = false;
  /** When `comeToRest` began its last sweep. */
  sweptAt = 0;
  private readonly instances: readonly Instance[];
  /** By unit. */
  private readonly lastEvents = new Map<string, Handler>();
  private scheduling = true;

  constructor(
    seed: string,
    private readonly triggers: Triggers,
    indexes: IndexFile,
    { intercept, store: open = (now) => new MemoryStore(now, indexes) }: Deployment,
  ) {
    const { timeline } = this;
    const store = (this.store = open(() => timeline.now));
    const faults = (this.faults = new FaultInjector(randomFor(seed, "faults")));
    const watched: Store = {
      get: (paths) => store.get(paths),
      query: (query, after) => store.query(query, after),
      commit: (writes) => store.commit(writes),
      purge: (path, keep) => store.purge(path, keep),
    };
    let seeds = 0;
    const platform: ConstructorParameters<typeof Instance>[0] = {
      store: failingSteps({ ...watched, ...intercept?.(watched) }, faults, timeline),
      timeline,
      faults,
      pathsUnder: (path) => store.pathsUnder(path),
      newSeed: () => codeFor(32, seed, seeds++),
      log: (severity, event, details) => this.logs.push({ severity, event, ...details }),
    };
    this.instances = Array.from(
      { length: faults.random.int(1, MOST_INSTANCES) },
      () => new Instance(platform),
    );
    store.listen((changes) => {
      for (const { wakeup, path } of eventsFor(triggers, changes)) {
        const handler: Handler = (env) => wakeup.run(env, path);
        this.lastEvents.set(parentOf(path), handler);
        if (faults.strikes("event dropped") || (this.inBurst && faults.random.chance(0.95))) continue;
        this.deliver(handler, REDELIVERIES);
        if (faults.strikes("event doubled")) this.deliver(handler, REDELIVERIES);
      }
    });
    this.keepSchedules(START);
  }

  fire(schedule: string, scheduleTime: number): void {
    const wakeup = required(schedulesOf(this.triggers).get(schedule), `schedule ${schedule}`);
    if (this.faults.strikes("tick skipped")) return;
    const handler: Handler = (env) => wakeup.run(env, scheduleTime);
    this.deliver(handler, 0);
    if (this.faults.strikes("tick repeated")) this.deliver(handler, 0);
  }

  /** Delivers a unit's latest event once more, at a chosen time. */
  redeliver(unit: string, at: number): void {
    const handler = this.lastEvents.get(unit);
    if (handler) this.deliver(handler, 0, Math.max(0, at - this.timeline.now));
  }

  /** Stops every instance for a while, as when a local server is restarted. */
  async outage(ms: number): Promise<void> {
    const from = this.timeline.now;
    for (const instance of this.instances) instance.crash();
    this.timeline.skipTo(from + ms);
    await this.store.commit(
      outageWrites(this.store.find({ collection: "state", group: true }), from, from + ms),
    );
  }

  /** Lets one thing happen, once all that the last one set off has come to rest. False when nothing is left. */
  async step(): Promise<boolean> {
    do await setImmediate();
    while (this.instances.some(({ isBusy }) => isBusy));
    return this.timeline.step();
  }

  /** Ends the faults, lets what is under way finish, and then sweeps until a sweep finds nothing to do. */
  async comeToRest(maxSteps: number): Promise<boolean> {
    this.faults.stop();
    this.scheduling = false;
    for (const instance of this.instances) instance.stopAlarms();
    let [changed, hasWaited] = [true, false];
    this.store.listen(() => (changed = true));
    for (let steps = 0; steps < maxSteps; steps++) {
      if (await this.step()) continue;
      if (!changed && !hasWaited && this.store.find(allPending("jobs")).length > 0) {
        [changed, hasWaited] = [true, true];
        this.timeline.after(LOST_JOB_MS, () => undefined);
        continue;
      }
      if (!changed) return true;
      changed = false;
      this.sweptAt = this.timeline.now;
      for (const [name, { everyMinutes }] of schedulesOf(this.triggers)) {
        if (everyMinutes === 1) this.fire(name, this.timeline.now);
      }
    }
    return false;
  }

  private deliver(handler: Handler, redeliveries: number, delay = this.faults.deliveryTime()): void {
    this.timeline.after(delay, () => {
      void this.faults.random
        .pick(this.instances)
        .call(handler)
        .then((ending) => {
          const retried = ending !== "returned" && redeliveries > 0 && !this.faults.strikes("event dropped");
          if (retried) this.deliver(handler, redeliveries - 1);
        });
    });
  }

  private keepSchedules(last: number): void {
    this.timeline.after(MINUTE - (this.timeline.now % MINUTE), () => {
      if (!this.scheduling) return;
      const { now } = this.timeline;
      for (const [name, { everyMinutes }] of schedulesOf(this.triggers)) {
        const due = now - (now % (everyMinutes * MINUTE));
        if (due > last) this.fire(name, due);
      }
      this.keepSchedules(now);
    });
  }
}
