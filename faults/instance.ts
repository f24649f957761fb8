import { Conflict, type Env, type Store, type Write } from "../functions/src/runtime/index.js";
import type { Timeline } from "./timeline.js";
import type { Weather } from "./weather.js";

export interface Surroundings extends Pick<Env, "newSeed" | "log"> {
  readonly store: Store;
  readonly timeline: Timeline;
  readonly weather: Weather;
}

export type Ending = "returned" | "threw" | "crashed";

/** A fresh promise each time: a shared one would keep every crashed run in memory. */
const never = (): Promise<never> => new Promise(() => undefined);

/** One call of one function. It yields before and after every read and commit, and may die at any commit. */
export class Instance {
  readonly ending: Promise<Ending>;
  private end: (ending: Ending) => void = () => undefined;
  private dead = false;
  private waits = 0;

  constructor(
    private readonly around: Surroundings,
    handler: (env: Env) => Promise<void>,
  ) {
    const { store, timeline, weather } = around;
    const env: Env = {
      store: {
        get: (paths) => this.read(() => store.get(paths)),
        query: (query, after) => this.read(() => store.query(query, after)),
        commit: (writes) => this.commit(writes),
      },
      now: () => timeline.now,
      pause: (minMs, maxMs) => this.wait(weather.between(minMs, maxMs)),
      newSeed: () => around.newSeed(),
      log: (...entry) => around.log(...entry),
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
    await this.around.timeline.sleep(ms);
    this.waits--;
    if (this.dead) await never();
  }

  private crash(): Promise<never> {
    this.dead = true;
    this.end("crashed");
    return never();
  }

  private async read<T>(request: () => Promise<T>): Promise<T> {
    const { weather } = this.around;
    await this.wait(weather.latency());
    if (weather.strikes("read failed")) throw new Error("UNAVAILABLE");
    const answer = await request();
    await this.wait(weather.latency());
    return answer;
  }

  private async commit(writes: readonly Write[]): Promise<void> {
    const { store, weather } = this.around;
    await this.wait(weather.latency());
    if (weather.strikes("crash before commit")) await this.crash();
    if (weather.strikes("commit aborted")) throw new Conflict("ABORTED");
    await store.commit(writes);
    if (weather.strikes("crash after commit")) await this.crash();
    await this.wait(weather.latency());
    if (weather.strikes("commit unacknowledged")) throw new Error("DEADLINE_EXCEEDED");
  }
}
