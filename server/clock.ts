/** The server reads its clock every second, so a longer gap means that it was down, asleep or stuck. */
const GAP_MS = 5_000;

/**
 * The time of every read and write. It never runs backwards, and no two readings are equal. After a gap it stands
 * still until `resume`, so that no deadline falls before the games have been given the lost time.
 */
export class Clock {
  private lastMicros: number;
  /** Makes up for a system clock that has been set back. */
  private lead = 0;
  isStopped = true;
  onGap: () => void = () => undefined;

  /** @param last The latest time of an earlier run. The clock begins there, stopped. */
  constructor(
    last: number | undefined,
    private readonly systemTime: () => number = Date.now,
  ) {
    this.lastMicros = Math.round((last ?? systemTime()) * 1000);
  }

  /** In milliseconds, with a fraction. */
  now(): number {
    if (!this.isStopped) {
      const passed = this.systemTime() + this.lead - this.lastMicros / 1000;
      if (passed > GAP_MS) {
        this.isStopped = true;
        queueMicrotask(this.onGap);
      } else if (passed < -1000) this.lead -= passed;
      else if (passed > 0) this.lastMicros += Math.round(passed * 1000) - 1;
    }
    return ++this.lastMicros / 1000;
  }

  /** The time at which it would go on if it were resumed now. */
  get resumesAt(): number {
    return Math.max(this.systemTime(), this.lastMicros / 1000);
  }

  /** Goes on, and returns the time at which it does. */
  resume(): number {
    const time = this.resumesAt;
    this.lead = Math.max(time - this.systemTime(), 0);
    this.lastMicros = Math.round(time * 1000);
    this.isStopped = false;
    return time;
  }
}
