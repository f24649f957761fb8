import type { Change } from "./changes.js";
import { describeError, type Env } from "./env.js";
import { Lanes } from "./lanes.js";
import { eventsFor, schedulesOf, type TriggerEvent, type Triggers } from "./triggerTable.js";
import { required } from "../core/result.js";

/** Does the work of Cloud Functions in one process: it runs the triggers that a change or a schedule wakes. */
export class Dispatcher {
  private readonly running = new Set<Promise<void>>();
  private readonly lanes = new Lanes();
  /** The events that wait for their turn, and stand for any more of their kind. */
  private readonly waiting = new Set<string>();

  /** @param laneOf Events in one lane run one after another. One that has no lane runs at once. */
  constructor(
    private readonly triggers: Triggers,
    private readonly env: Env,
    private readonly laneOf: (event: TriggerEvent) => string | undefined,
  ) {}

  get isIdle(): boolean {
    return this.running.size === 0;
  }

  wake(changes: readonly Change[]): void {
    for (const event of eventsFor(this.triggers, changes)) void this.deliver(event, this.laneOf(event));
  }

  deliver({ name, wakeup, path }: TriggerEvent, lane?: string): Promise<void> {
    // A queue's handler takes all that is pending, so where it works alone, one that waits is enough.
    const kind = this.env.worksAlone && wakeup.game ? `${name} ${lane}` : undefined;
    if (kind && this.waiting.has(kind)) return Promise.resolve();
    if (kind) this.waiting.add(kind);
    return this.run({ name, path }, lane, () => {
      if (kind) this.waiting.delete(kind);
      return wakeup.run(this.env, path);
    });
  }

  /** Runs a handler, and logs what it throws. What it left undone is still pending, and the sweep finds it. */
  run(
    about: { name: string; path?: string },
    lane: string | undefined,
    handler: () => Promise<void>,
  ): Promise<void> {
    const run: Promise<void> = (
      lane === undefined ? Promise.resolve().then(handler) : this.lanes.run(lane, handler)
    )
      .catch((error: unknown) =>
        this.env.log("error", "handler-threw", { ...about, ...describeError(error) }),
      )
      .finally(() => this.running.delete(run));
    this.running.add(run);
    return run;
  }

  /** Runs a scheduled function, such as "onFootballTick", and rejects if it fails. */
  fire(schedule: string, scheduleTime: number): Promise<void> {
    return required(schedulesOf(this.triggers).get(schedule), `schedule ${schedule}`).run(
      this.env,
      scheduleTime,
    );
  }

  /** Waits for the handlers that have been started by now, but not for those that they wake. */
  async settled(): Promise<void> {
    await Promise.all(this.running);
  }
}
