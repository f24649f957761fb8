interface Alarm {
  readonly at: number;
  readonly ring: () => void;
}

/** A fresh promise each time: a shared one would keep every crashed run in memory. */
export const never = (): Promise<never> => new Promise(() => undefined);

/** Simulated time. Nothing moves but by `step`, so a seed fixes the order of everything. */
export class Timeline {
  /** Latest first. Of two alarms for one time, the one set first rings first. */
  private readonly alarms: Alarm[] = [];

  constructor(public now: number) {}

  after(ms: number, ring: () => void): void {
    const at = this.now + Math.ceil(ms);
    this.alarms.splice(this.alarms.findLastIndex((alarm) => alarm.at > at) + 1, 0, { at, ring });
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  /** Skips ahead. Alarms on the way ring late, in their order. */
  skipTo(time: number): void {
    this.now = Math.max(this.now, time);
  }

  /** Rings the next alarm. False when there is none. */
  step(): boolean {
    const alarm = this.alarms.pop();
    if (!alarm) return false;
    this.skipTo(alarm.at);
    alarm.ring();
    return true;
  }
}
