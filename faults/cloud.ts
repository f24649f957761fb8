import { setImmediate } from "node:timers/promises";
import { eventsFor, MemoryStore, schedulesOf, type Triggers } from "../testing/index.js";
import { codeFor, randomFor, required, type Data } from "../functions/src/core/index.js";
import type { Env, Store } from "../functions/src/runtime/index.js";
import { Instance, type Surroundings } from "./instance.js";
import { Timeline } from "./timeline.js";
import { Weather } from "./weather.js";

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
  readonly weather: Weather;
  readonly logs: Data[] = [];
  private readonly around: Surroundings;
  private readonly instances = new Set<Instance>();
  private scheduling = true;

  constructor(
    seed: string,
    private readonly options: CloudOptions,
  ) {
    let seeds = 0;
    this.weather = new Weather(randomFor(seed, "weather"));
    this.around = {
      store: options.intercept?.(this.store) ?? this.store,
      timeline: this.timeline,
      weather: this.weather,
      newSeed: () => codeFor(32, seed, seeds++),
      log: (severity, event, details) => this.logs.push({ severity, event, ...details }),
    };
    this.store.listen((changes) => {
      for (const { wakeup, path } of eventsFor(options.triggers, changes)) {
        if (this.weather.strikes("event dropped")) continue;
        const handler = (env: Env): Promise<void> => wakeup.run(env, path);
        this.deliver(handler, REDELIVERIES);
        if (this.weather.strikes("event doubled")) this.deliver(handler, REDELIVERIES);
      }
    });
    this.keepSchedules(START);
  }

  fire(schedule: string, scheduleTime: number): void {
    const wakeup = required(schedulesOf(this.options.triggers).get(schedule), `schedule ${schedule}`);
    if (this.weather.strikes("tick skipped")) return;
    const handler = (env: Env): Promise<void> => wakeup.run(env, scheduleTime);
    this.deliver(handler, 0);
    if (this.weather.strikes("tick repeated")) this.deliver(handler, 0);
  }

  /** Lets one thing happen, once all that the last one set off has come to rest. False when nothing is left. */
  async step(): Promise<boolean> {
    do await setImmediate();
    while ([...this.instances].some(({ busy }) => busy));
    return this.timeline.step();
  }

  /** Ends the faults, lets what is under way finish, and then sweeps until a sweep finds nothing to do. */
  async calmDown(maxSteps: number): Promise<boolean> {
    this.weather.clear();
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
    this.timeline.after(this.weather.deliveryTime(), () => {
      const instance = new Instance(this.around, handler);
      this.instances.add(instance);
      void instance.ending.then((ending) => {
        this.instances.delete(instance);
        const retried = ending !== "returned" && redeliveries > 0 && !this.weather.strikes("event dropped");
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
