import { setImmediate } from "node:timers/promises";
import { eventsFor, schedulesOf } from "../deployed.js";
import { MemoryStore } from "../store/memoryStore.js";
import { codeFor, randomFor, required, type Data } from "../../functions/src/core/index.js";
import { parentOf, type Env } from "../../functions/src/runtime/index.js";
import { Invocation, type Platform } from "./invocation.js";
import { Timeline } from "./timeline.js";
import { failingSteps } from "./failingSteps.js";
import type { Deployment } from "./workload.js";
import { FaultInjector } from "./injector.js";

type Handler = (env: Env) => Promise<void>;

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
  private readonly invocations = new Set<Invocation>();
  /** By unit. */
  private readonly lastEvents = new Map<string, Handler>();
  private scheduling = true;
  inBurst = false;
  /** When `comeToRest` began its last sweep. */
  sweptAt = 0;

  constructor(
    seed: string,
    private readonly deployment: Deployment,
  ) {
    let seeds = 0;
    this.faults = new FaultInjector(randomFor(seed, "faults"));
    this.platform = {
      store: failingSteps(deployment.intercept?.(this.store) ?? this.store, this.faults, this.timeline),
      timeline: this.timeline,
      faults: this.faults,
      newSeed: () => codeFor(32, seed, seeds++),
      log: (severity, event, details) => this.logs.push({ severity, event, ...details }),
    };
    this.store.listen((changes) => {
      for (const { wakeup, path } of eventsFor(deployment.triggers, changes)) {
        const handler = (env: Env): Promise<void> => wakeup.run(env, path);
        this.lastEvents.set(parentOf(path), handler);
        // A burst's events are mostly lost, or a run would spend its time on handlers that find nothing to do.
        if (this.faults.strikes("event dropped") || (this.inBurst && this.faults.random.chance(0.95)))
          continue;
        this.deliver(handler, REDELIVERIES);
        if (this.faults.strikes("event doubled")) this.deliver(handler, REDELIVERIES);
      }
    });
    this.keepSchedules(START);
  }

  fire(schedule: string, scheduleTime: number): void {
    const wakeup = required(schedulesOf(this.deployment.triggers).get(schedule), `schedule ${schedule}`);
    if (this.faults.strikes("tick skipped")) return;
    const handler = (env: Env): Promise<void> => wakeup.run(env, scheduleTime);
    this.deliver(handler, 0);
    if (this.faults.strikes("tick repeated")) this.deliver(handler, 0);
  }

  /** Delivers a unit's latest event once more, at a chosen time. */
  redeliver(unit: string, at: number): void {
    const handler = this.lastEvents.get(unit);
    if (handler) this.deliver(handler, 0, Math.max(0, at - this.timeline.now));
  }

  /** Lets one thing happen, once all that the last one set off has come to rest. False when nothing is left. */
  async step(): Promise<boolean> {
    do await setImmediate();
    while ([...this.invocations].some(({ busy }) => busy));
    return this.timeline.step();
  }

  /** Ends the faults, lets what is under way finish, and then sweeps until a sweep finds nothing to do. */
  async comeToRest(maxSteps: number): Promise<boolean> {
    this.faults.stop();
    this.scheduling = false;
    let changed = true;
    this.store.listen(() => (changed = true));
    for (let steps = 0; steps < maxSteps; steps++) {
      if (await this.step()) continue;
      if (!changed) return true;
      changed = false;
      this.sweptAt = this.timeline.now;
      for (const [name, { everyMinutes }] of schedulesOf(this.deployment.triggers)) {
        if (everyMinutes === 1) this.fire(name, this.timeline.now);
      }
    }
    return false;
  }

  private deliver(handler: Handler, redeliveries: number, delay = this.faults.deliveryTime()): void {
    this.timeline.after(delay, () => {
      const invocation = new Invocation(this.platform, handler);
      this.invocations.add(invocation);
      void invocation.ending.then((ending) => {
        this.invocations.delete(invocation);
        const retried = ending !== "returned" && redeliveries > 0 && !this.faults.strikes("event dropped");
        if (retried) this.deliver(handler, redeliveries - 1);
      });
    });
  }

  private keepSchedules(last: number): void {
    this.timeline.after(MINUTE - (this.timeline.now % MINUTE), () => {
      if (!this.scheduling) return;
      const { now } = this.timeline;
      for (const [name, { everyMinutes }] of schedulesOf(this.deployment.triggers)) {
        const due = now - (now % (everyMinutes * MINUTE));
        if (due > last) this.fire(name, due);
      }
      this.keepSchedules(now);
    });
  }
}
