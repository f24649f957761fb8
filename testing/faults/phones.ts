import { Client, PermissionDenied, type Transport } from "../../client/common.js";
import type { Role } from "../../functions/src/core/index.js";
import type { Store } from "../../functions/src/runtime/index.js";
import { memoryTransport } from "../memoryTransport.js";
import { MINUTE, type Cloud } from "./cloud.js";
import type { Disruptions } from "./disruptions.js";
import { INJECTED_FAILURE } from "./failingSteps.js";
import { never } from "./timeline.js";
import type { FaultyBackend } from "./workload.js";

/** Of a longer wait, only this last part is lived through; the ticks before it count as skipped. */
const LONGEST_WAIT = 5 * MINUTE;

/** The players' side of a faulty cloud. */
export class Phones implements FaultyBackend {
  readonly store: Store;
  /** When a player last did, or will next do, something. */
  lastActive: number;
  private users = 0;
  private isClosed = false;

  constructor(
    private readonly cloud: Cloud,
    private readonly disruptions: Disruptions,
  ) {
    this.store = cloud.store;
    this.lastActive = this.now();
  }

  now(): number {
    return this.cloud.timeline.now;
  }

  phone(role?: Role): Promise<Client> {
    const { store, faults } = this.cloud;
    let requestedAt = 0;
    const line = memoryTransport(store, `${role ?? "user"}${++this.users}`, () => this.act(requestedAt));
    // A phone's SDK keeps its own writes in order.
    let lastWrite: Promise<unknown> = Promise.resolve();
    const inTurn = (write: () => Promise<void>): Promise<void> => {
      const written = lastWrite.then(() => this.sleep(faults.latency())).then(write);
      lastWrite = written.catch(() => undefined);
      return written;
    };
    const transport: Transport = {
      ...line,
      merge: (path, data) =>
        inTurn(() => {
          // The security rules deny it once the game has been deleted.
          const isMember = store.peek(`${path.split("/").slice(0, 2).join("/")}/members/${line.uid}`);
          return isMember ? line.merge(path, data) : Promise.reject(new PermissionDenied(path));
        }),
      create: async (path, data) => {
        await inTurn(async () => {
          await this.disruptions.before(path, data, role !== undefined);
          // A server timestamp is the time of the request, and the commit may follow much later.
          requestedAt = this.now();
          if (faults.strikes("write visible late")) await this.sleep(faults.random.int(1, 3000));
          await line.create(path, data);
        });
        if (faults.strikes("action resent")) await inTurn(async () => void (await line.create(path, data)));
      },
    };
    return Promise.resolve(new Client(transport));
  }

  fire(schedule: string, scheduleTime: number): Promise<void> {
    if (this.isClosed) return never();
    this.cloud.timeline.skipTo(scheduleTime);
    this.act(this.now());
    this.cloud.fire(schedule, scheduleTime);
    return this.sleep(1);
  }

  wait(ms: number): Promise<void> {
    if (this.isClosed) return never();
    const end = this.act(this.now() + ms);
    this.cloud.timeline.skipTo(end - LONGEST_WAIT);
    return this.sleep(end - this.now());
  }

  async until<T>(_: string, test: () => Promise<T | undefined | false>): Promise<T> {
    for (let pause = 100; ; pause = Math.min(pause * 1.5, MINUTE)) {
      // A halt that was injected ends when its host has sent `retry`, so it is waited out.
      const value = await test().catch((error: Error) =>
        error.message.includes(INJECTED_FAILURE) ? undefined : Promise.reject(error),
      );
      if (value !== undefined && value !== false) return value;
      await this.sleep(pause);
    }
  }

  /** Whatever is left of the script stops at its next write or wait. */
  close(): Promise<void> {
    this.isClosed = true;
    return Promise.resolve();
  }

  private async sleep(ms: number): Promise<void> {
    await this.cloud.timeline.sleep(ms);
    if (this.isClosed) await never();
  }

  private act(time: number): number {
    this.lastActive = Math.max(this.lastActive, time);
    return time;
  }
}
