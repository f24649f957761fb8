import QuickLRU from "quick-lru";

/** How long phones' calls may run before the disk, the triggers and the network get their turn. */
const SLICE_MS = 8;
/** Node accepts one connection in each turn of its loop, so calls stand back this long while a crowd comes in. */
const DOOR_MS = 30;
/** Time that has been used is held against a sender for this many times as long, up to a minute. */
const MEMORY = 100;
const LONGEST_MS = 60_000;

export interface Sender {
  readonly address: string;
  readonly uid: string;
}

/**
 * Shares the one thread out. The address that has used the least of it lately goes first, and within it the account
 * that has. So a phone that asks for much delays only itself.
 */
export class Turns {
  private readonly waiting = new Map<string, Map<string, (() => void)[]>>();
  private readonly owesUntil = new QuickLRU<string, number>({ maxSize: 10_000 });
  private open = 0;
  private isScheduled = false;
  private isHeld = true;
  private hasArrival = false;

  /** Whether a phone's call waits for its turn, or for the disk. */
  get isBusy(): boolean {
    return this.open > 0 && !this.isHeld;
  }

  async take<T>({ address, uid }: Sender, task: () => T | Promise<T>): Promise<T> {
    this.open++;
    const answer = new Promise<T>((resolve) => {
      const accounts = this.waiting.get(address) ?? new Map<string, (() => void)[]>();
      const run = (): void => resolve(new Promise((done) => done(task())));
      this.waiting.set(address, accounts.set(uid, [...(accounts.get(uid) ?? []), run]));
      this.schedule();
    });
    return answer.finally(() => this.open--);
  }

  noteArrival(): void {
    this.hasArrival = true;
  }

  hold(): void {
    this.isHeld = true;
  }

  release(): void {
    this.isHeld = false;
    this.schedule();
  }

  private schedule(): void {
    if (this.isScheduled || this.isHeld || this.waiting.size === 0) return;
    this.isScheduled = true;
    const latest = performance.now() + DOOR_MS;
    const slice = (): void => {
      const standsBack = this.hasArrival && performance.now() < latest;
      this.hasArrival = false;
      if (standsBack) return void setImmediate(slice);
      const end = performance.now() + SLICE_MS;
      while (!this.isHeld && this.waiting.size > 0 && performance.now() < end) this.runNext();
      this.isScheduled = false;
      this.schedule();
    };
    setImmediate(slice);
  }

  private runNext(): void {
    const start = performance.now();
    const [address, accounts] = this.lightest(this.waiting, start);
    const [uid, tasks] = this.lightest(accounts, start);
    const task = tasks.shift();
    if (tasks.length === 0) accounts.delete(uid);
    if (accounts.size === 0) this.waiting.delete(address);
    task?.();
    const debt = (performance.now() - start) * MEMORY;
    for (const key of [address, uid]) {
      this.owesUntil.set(
        key,
        Math.min(Math.max(this.owesUntil.get(key) ?? 0, start) + debt, start + LONGEST_MS),
      );
    }
  }

  /** Of those who owe nothing, the one who has waited longest. */
  private lightest<T>(waiting: ReadonlyMap<string, T>, now: number): [string, T] {
    let best: { entry: [string, T]; until: number } | undefined;
    for (const entry of waiting) {
      const until = this.owesUntil.peek(entry[0]) ?? 0;
      if (until <= now) return entry;
      if (!best || until < best.until) best = { entry, until };
    }
    return (best as NonNullable<typeof best>).entry;
  }
}
