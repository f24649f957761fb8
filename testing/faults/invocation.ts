import { Conflict, type Env, type Store, type Write } from "../../functions/src/runtime/index.js";
import type { FaultInjector } from "./injector.js";
import { never, type Timeline } from "./timeline.js";

export type Handler = (env: Env) => Promise<void>;

/** What an instance gives each of its calls. */
export interface Platform extends Required<Pick<Env, "newSeed" | "log" | "cache" | "alarm">> {
  readonly store: Omit<Store, "purge">;
  readonly timeline: Timeline;
  readonly faults: FaultInjector;
  /** The path of a document, if it exists, and of all that lies under it. */
  pathsUnder(path: string): string[];
  /** Ends the instance, with all of its calls. */
  crash(): void;
}

export type Ending = "returned" | "threw" | "crashed";

const DELETES_AT_ONCE = 25;

/** One call of one function. It yields before and after every read and commit, and may die at any commit. */
export class Invocation {
  readonly ending: Promise<Ending>;
  private end: (ending: Ending) => void = () => undefined;
  private isDead = false;
  private waits = 0;

  constructor(
    private readonly platform: Platform,
    handler: Handler,
  ) {
    const { store, timeline, faults, newSeed, log, cache, alarm } = platform;
    const env: Env = {
      store: {
        get: (paths) => this.read(() => store.get(paths)),
        query: (query, after) => this.read(() => store.query(query, after)),
        commit: (writes) => this.commit(writes),
        purge: (path, keep) => this.purge(path, keep),
      },
      now: () => timeline.now,
      pause: (minMs, maxMs) => this.wait(faults.random.int(Math.ceil(minMs), Math.ceil(maxMs))),
      ...{ newSeed, log, cache, alarm },
    };
    this.ending = new Promise((resolve) => (this.end = resolve));
    handler(env).then(
      () => this.end("returned"),
      () => this.end("threw"),
    );
  }

  /** Whether it waits for something real, such as a module to load. Simulated time must stand still meanwhile. */
  get isBusy(): boolean {
    return this.waits === 0 && !this.isDead;
  }

  kill(): void {
    this.isDead = true;
    this.end("crashed");
  }

  private async wait(ms: number): Promise<void> {
    this.waits++;
    await this.platform.timeline.sleep(ms);
    this.waits--;
    if (this.isDead) await never();
  }

  private crash(): Promise<never> {
    this.platform.crash();
    return never();
  }

  private async read<T>(request: () => T | Promise<T>): Promise<T> {
    const { faults } = this.platform;
    await this.wait(faults.latency());
    if (faults.strikes("read failed")) throw new Error("UNAVAILABLE");
    const answer = await request();
    await this.wait(faults.latency());
    return answer;
  }

  private async commit(writes: readonly Write[]): ReturnType<Store["commit"]> {
    const { store, faults } = this.platform;
    await this.wait(faults.latency());
    if (faults.strikes("crash before commit")) await this.crash();
    if (faults.strikes("commit aborted")) throw new Conflict("ABORTED");
    const versions = await store.commit(writes);
    if (faults.strikes("crash after commit")) await this.crash();
    await this.wait(faults.latency());
    if (faults.strikes("commit unacknowledged")) throw new Error("DEADLINE_EXCEEDED");
    return versions;
  }

  /** As in Firestore, it is a listing and then many commits, and it can stop between any two. */
  private async purge(path: string, keep: readonly string[]): Promise<void> {
    const paths = await this.read(() => this.platform.pathsUnder(path).filter((one) => !keep.includes(one)));
    while (paths.length > 0) {
      await this.commit(paths.splice(0, DELETES_AT_ONCE).map((one) => ({ op: "delete", path: one })));
    }
  }
}
