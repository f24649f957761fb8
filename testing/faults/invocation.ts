import { Conflict, type Env, type Store, type Write } from "../../functions/src/runtime/index.js";
import { never, type Timeline } from "./timeline.js";
import type { FaultInjector } from "./injector.js";

export interface Platform extends Pick<Env, "newSeed" | "log"> {
  readonly store: Store;
  readonly timeline: Timeline;
  readonly faults: FaultInjector;
}

export type Ending = "returned" | "threw" | "crashed";

/** One call of one function. It yields before and after every read and commit, and may die at any commit. */
export class Invocation {
  readonly ending: Promise<Ending>;
  private end: (ending: Ending) => void = () => undefined;
  private dead = false;
  private waits = 0;

  constructor(
    private readonly platform: Platform,
    handler: (env: Env) => Promise<void>,
  ) {
    const { store, timeline, faults } = platform;
    const env: Env = {
      store: {
        get: (paths) => this.read(() => store.get(paths)),
        query: (query, after) => this.read(() => store.query(query, after)),
        commit: (writes) => this.commit(writes),
        purge: (path, keep) => this.read(() => store.purge(path, keep)),
      },
      now: () => timeline.now,
      pause: (minMs, maxMs) => this.wait(faults.random.int(Math.ceil(minMs), Math.ceil(maxMs))),
      newSeed: () => platform.newSeed(),
      log: (...entry) => platform.log(...entry),
    };
    this.ending = new Promise((resolve) => (this.end = resolve));
    handler(env).then(
      () => this.end("returned"),
      () => this.end("threw"),
    );
  }

  /** Whether it waits for something real, such as a module to load. Simulated time must stand still meanwhile. */
  get busy(): boolean {
    return this.waits === 0 && !this.dead;
  }

  private async wait(ms: number): Promise<void> {
    this.waits++;
    await this.platform.timeline.sleep(ms);
    this.waits--;
    if (this.dead) await never();
  }

  private crash(): Promise<never> {
    this.dead = true;
    this.end("crashed");
    return never();
  }

  private async read<T>(request: () => Promise<T>): Promise<T> {
    const { faults } = this.platform;
    await this.wait(faults.latency());
    if (faults.strikes("read failed")) throw new Error("UNAVAILABLE");
    const answer = await request();
    await this.wait(faults.latency());
    return answer;
  }

  private async commit(writes: readonly Write[]): Promise<void> {
    const { store, faults } = this.platform;
    await this.wait(faults.latency());
    if (faults.strikes("crash before commit")) await this.crash();
    if (faults.strikes("commit aborted")) throw new Conflict("ABORTED");
    await store.commit(writes);
    if (faults.strikes("crash after commit")) await this.crash();
    await this.wait(faults.latency());
    if (faults.strikes("commit unacknowledged")) throw new Error("DEADLINE_EXCEEDED");
  }
}
