import { setImmediate } from "node:timers/promises";
import { eventsFor, schedulesOf, type Triggers } from "../deployed.js";
import { MemoryStore } from "../store/memoryStore.js";
import { codeFor, randomFor, required, type Data } from "../../functions/src/core/index.js";
import type { Env, Store } from "../../functions/src/runtime/index.js";
import { Instance, type Platform } from "./instance.js";
import { Timeline } from "./timeline.js";
import { FaultInjector } from "./injector.js";

export interface CloudOptions {
  readonly triggers: Triggers;
  /** Comes between the handlers and the store, to watch them or to break the runtime on purpose. */
  readonly intercept?: (store: Store) => Store;
}

export const MINUTE = 60_000;
const START = Date.UTC(2026, 0, 5, 3);
const REDELIVERIES = 3;

/** Firestore, Cloud Functions and Cloud Scheduler, behaving as badly as they are allowed to. */
export class Cloud {
  readonly timeline = new Timeline(START);
  readonly store = new MemoryStore(() => this.timeline.now);
  readonly faults: FaultInjector;
  readonly logs: Data[] = [];
  private readonly platform: Platform;
  private readonly instances = new Set<Instance>();
  private scheduling = true;

  constructor(
    seed: string,
    private readonly options: CloudOptions,
  ) {
    let seeds = 0;
    this.faults = new FaultInjector(randomFor(seed, "faults"));
    this.platform = {
      store: options.intercept?.(this.store) ?? this.store,
      timeline: this.timeline,
      faults: this.faults,
      newSeed: () => codeFor(32, seed, seeds++),
      log: (severity, event, details) => this.logs.push({ severity, event, ...details }),
    };
    this.store.listen((changes) => {
      for (const { wakeup, path } of eventsFor(options.triggers, changes)) {
        if (this.faults.strikes("event dropped")) continue;
        const handler = (env: Env): Promise<void> => wakeup.run(env, path);
        this.deliver(handler, REDELIVERIES);
        if (this.faults.strikes("event doubled")) this.deliver(handler, REDELIVERIES);
      }
    });
    this.keepSchedules(START);
  }

  fire(schedule: string, scheduleTime: number): void {
    const wakeup = required(schedulesOf(this.options.triggers).get(schedule), `schedule ${schedule}`);
    if (this.faults.strikes("tick skipped")) return;
    const handler = (env: Env): Promise<void> => wakeup.run(env, scheduleTime);
    this.deliver(handler, 0);
    if (this.faults.strikes("tick repeated")) this.deliver(handler, 0);
  }

  /** Lets one thing happen, once all that the last one set off has come to rest. False when nothing is left. */
  async step(): Promise<boolean> {
    do await setImmediate();
    while ([...this.instances].some(({ busy }) => busy));
    return this.timeline.step();
  }

  /** Ends the faults, lets what is under way finish, and then sweeps until a sweep finds nothing to do. */
  async comeToRest(maxSteps: number): Promise<boolean> {
    this.faults.clear();
    this.scheduling = false;
    let changed = true;
    this.store.listen(() => (changed = true));
    for (let steps = 0; steps < maxSteps; steps++) {
      if (await this.step()) continue;
      if (!changed) return true;
      changed = false;
      for (const [name, { everyMinutes }] of schedulesOf(this.options.triggers)) {
        if (everyMinutes === 1) this.fire(name, this.timeline.now);
      }
    }
    return false;
  }

  private deliver(handler: (env: Env) => Promise<void>, redeliveries: number): void {
    this.timeline.after(this.faults.deliveryTime(), () => {
      const instance = new Instance(this.platform, handler);
      this.instances.add(instance);
      void instance.ending.then((ending) => {
        this.instances.delete(instance);
        const retried = ending !== "returned" && redeliveries > 0 && !this.faults.strikes("event dropped");
        if (retried) this.deliver(handler, redeliveries - 1);
      });
    });
  }

  private keepSchedules(last: number): void {
    this.timeline.after(MINUTE - (this.timeline.now % MINUTE), () => {
      if (!this.scheduling) return;
      const { now } = this.timeline;
      for (const [name, { everyMinutes }] of schedulesOf(this.options.triggers)) {
        const due = now - (now % (everyMinutes * MINUTE));
        if (due > last) this.fire(name, due);
      }
      this.keepSchedules(now);
    });
  }
}
