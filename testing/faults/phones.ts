import type { Role } from "../backend.js";
import { memoryTransport } from "../memoryTransport.js";
import { Client } from "../../client/client.js";
import type { Transport } from "../../client/transport.js";
import type { Store } from "../../functions/src/runtime/index.js";
import { MINUTE, type Cloud } from "./cloud.js";
import type { FaultyBackend } from "./workload.js";

/** Of a longer wait, only this last part is lived through; the ticks before it count as skipped. */
const LONGEST_WAIT = 5 * MINUTE;

/** The players' side of a faulty cloud. */
export class Phones implements FaultyBackend {
  readonly store: Store;
  /** When a player last did, or will next do, something. */
  lastActive: number;
  private users = 0;

  constructor(private readonly cloud: Cloud) {
    this.store = cloud.store;
    this.lastActive = this.now();
  }

  now(): number {
    return this.cloud.timeline.now;
  }

  phone(role?: Role): Promise<Client> {
    const { store, timeline, faults } = this.cloud;
    const line = memoryTransport(store, `${role ?? "user"}${++this.users}`, () => this.act(this.now()));
    // A phone's SDK keeps its own writes in order.
    let lastWrite: Promise<unknown> = Promise.resolve();
    const inTurn = (write: () => Promise<void>): Promise<void> => {
      const written = lastWrite.then(() => timeline.sleep(faults.latency())).then(write);
      lastWrite = written.catch(() => undefined);
      return written;
    };
    const transport: Transport = {
      ...line,
      merge: (path, data) => inTurn(() => line.merge(path, data)),
      async create(path, data) {
        await inTurn(() => line.create(path, data));
        if (faults.strikes("action resent")) await inTurn(() => line.create(path, data));
      },
    };
    return Promise.resolve(new Client(transport));
  }

  fire(schedule: string, scheduleTime: number): Promise<void> {
    this.cloud.timeline.skipTo(scheduleTime);
    this.act(this.now());
    this.cloud.fire(schedule, scheduleTime);
    return this.cloud.timeline.sleep(1);
  }

  wait(ms: number): Promise<void> {
    const end = this.act(this.now() + ms);
    this.cloud.timeline.skipTo(end - LONGEST_WAIT);
    return this.cloud.timeline.sleep(end - this.now());
  }

  async until<T>(_: string, test: () => Promise<T | undefined | false>): Promise<T> {
    for (let pause = 100; ; pause = Math.min(pause * 1.5, MINUTE)) {
      const value = await test();
      if (value !== undefined && value !== false) return value;
      await this.cloud.timeline.sleep(pause);
    }
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  private act(time: number): number {
    this.lastActive = Math.max(this.lastActive, time);
    return time;
  }
}
