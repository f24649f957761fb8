import { Invocation, type Ending, type Handler, type Platform } from "./invocation.js";

/** A call can stay open for an alarm only within its time limit. */
const LONGEST_ALARM_MS = 480_000;

/** One process. Its calls share a cache of states and a set of alarms, and a crash takes all of them with it. */
export class Instance {
  private readonly calls = new Set<Invocation>();
  private readonly cache = new Map<string, object>();
  private readonly alarms = new Map<string, Handler>();
  private readonly platform: Platform;
  private takesAlarms = true;

  constructor(cloud: Omit<Platform, "cache" | "alarm" | "crash">) {
    this.platform = {
      ...cloud,
      cache: this.cache,
      alarm: (key, at, task) => this.setAlarm(key, at, task),
      crash: () => this.crash(),
    };
  }

  get isBusy(): boolean {
    return [...this.calls].some(({ isBusy }) => isBusy);
  }

  async call(handler: Handler): Promise<Ending> {
    const call = new Invocation(this.platform, handler);
    this.calls.add(call);
    const ending = await call.ending;
    this.calls.delete(call);
    return ending;
  }

  /** It then starts again, cold. */
  crash(): void {
    for (const call of this.calls) call.kill();
    this.cache.clear();
    this.alarms.clear();
  }

  /** Or a game that nobody plays would run on from one deadline to the next. */
  stopAlarms(): void {
    this.takesAlarms = false;
    this.alarms.clear();
  }

  private setAlarm(key: string, at: number, task: Handler): void {
    const { timeline, faults } = this.platform;
    this.alarms.delete(key);
    if (!this.takesAlarms || at > timeline.now + LONGEST_ALARM_MS || faults.strikes("alarm lost")) return;
    // The instance's clock is not the database's.
    const early = faults.strikes("alarm early") ? faults.random.int(1, 500) : 0;
    this.alarms.set(key, task);
    timeline.after(Math.max(at - early - timeline.now, 1), () => {
      if (this.alarms.get(key) !== task) return;
      this.alarms.delete(key);
      void this.call(task);
    });
  }
}
