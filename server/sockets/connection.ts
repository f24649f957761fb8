import { setTimeout } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Call } from "../../client/server/wire.js";
import { required } from "../../functions/src/core/index.js";

import { Declined } from "../errors.js";
import type { Limits } from "../limits.js";
import type { Journal } from "../storage/journal.js";
import { readCall, readMessage, type Read } from "./calls.js";
import { kindOf, type GuardedStore, type Visitor } from "./guardedStore.js";
import type { Audience, Listener, Listeners } from "./listeners.js";
import type { Turns } from "./turns.js";

/** With more than this waiting in either direction, the phone's next calls are left unread. */
const BACKLOG_BYTES = 64_000;
/** About what a listener or a waiting call holds beside its own text. */
const OVERHEAD_BYTES = 500;
const UNREADABLE = 1007;

/** What all connections share. */
export interface Shared {
  readonly store: GuardedStore;
  readonly listeners: Listeners;
  readonly turns: Turns;
  readonly journal: Pick<Journal, "clock" | "whenFlushed">;
  readonly limits: Limits;
  /** Notes that a connection holds so many bytes more. */
  hold(bytes: number): void;
  report(error: unknown): void;
}

const readOf = (call: Exclude<Call, { data: unknown } | { op: "stop" }>): Read =>
  "path" in call ? { op: "get", path: call.path } : { op: "list", query: call.query };

/** One phone's WebSocket. Its calls are carried out in the order in which it sent them. */
export class Connection implements Audience {
  /** What the server's memory holds for it, in bytes. */
  held = 0;
  private readonly watching = new Map<number, { listener: Listener; bytes: number }>();
  private readonly incoming: string[] = [];
  private incomingBytes = 0;
  private outgoing: string[] = [];
  private lastSend: Promise<void> = Promise.resolve();
  private lastWriteAt = 0;
  private isClosed = false;

  constructor(
    private readonly socket: WebSocket,
    public visitor: Visitor,
    private readonly shared: Shared,
  ) {
    socket.on("message", (message: Buffer) => this.receive(message.toString()));
    socket.on("close", () => this.release());
    this.answer(0, `"maxBytes":${shared.limits.messageBytes[kindOf(visitor)]}`);
  }

  /** Nothing is said before it is on disk. All that is said after one flush travels as one message. */
  answer(id: number, fields: string): void {
    if (this.isClosed) return;
    const text = `{"id":${id}${fields && ","}${fields}}`;
    this.shared.journal.whenFlushed(() => {
      // This comes after the promises that the flush resolves.
      if (this.outgoing.push(text) === 1) queueMicrotask(() => process.nextTick(() => this.send()));
    });
    this.hold(text.length);
  }

  fail(id: number, error: unknown): void {
    this.stopWatching(id);
    if (error instanceof Declined) {
      return this.answer(id, `"error":${JSON.stringify({ code: error.code, message: error.message })}`);
    }
    // The phone sends the call again on its next connection.
    this.shared.report(error);
    this.close();
  }

  /** Shows the phone that the line is alive. */
  beat(): void {
    if (this.outgoing.length === 0) this.send();
  }

  /** With a code, the phone is told why. Without one, all that waits for it is dropped at once. */
  close(code?: number, reason?: string): void {
    this.release();
    if (code === undefined) this.socket.terminate();
    else this.socket.close(code, reason);
  }

  private release(): void {
    if (this.isClosed) return;
    for (const id of this.watching.keys()) this.stopWatching(id);
    this.hold(-this.held);
    this.isClosed = true;
    this.outgoing = [];
    this.socket.resume();
  }

  private hold(bytes: number): void {
    if (this.isClosed) return;
    this.held += bytes;
    this.shared.hold(bytes);
  }

  private send(): void {
    if (this.isClosed) return;
    const answers = this.outgoing.splice(0);
    const bytes = answers.reduce((sum, text) => sum + text.length, 0);
    this.lastSend = new Promise((resolve) =>
      this.socket.send(`[${answers.join()}]`, () => resolve(this.hold(-bytes))),
    );
  }

  private receive(text: string): void {
    if (this.isClosed) return;
    this.weighIncoming(text.length + OVERHEAD_BYTES);
    if (this.incoming.push(text) === 1) void this.work();
  }

  private weighIncoming(bytes: number): void {
    this.incomingBytes += bytes;
    this.hold(bytes);
    if (this.incomingBytes > BACKLOG_BYTES && !this.isClosed) this.socket.pause();
    else if (this.socket.isPaused) this.socket.resume();
  }

  private async work(): Promise<void> {
    for (; this.incoming.length > 0 && !this.isClosed; this.incoming.shift()) {
      const text = required(this.incoming[0], "call");
      if (this.socket.bufferedAmount > BACKLOG_BYTES) await this.lastSend;
      await this.shared.turns.take(this.visitor, () => (this.isClosed ? undefined : this.serve(text)));
      this.weighIncoming(-text.length - OVERHEAD_BYTES);
    }
  }

  private async serve(text: string): Promise<void> {
    const { store } = this.shared;
    const message = readMessage(text);
    if (!message) return this.close(UNREADABLE, "A call is a JSON object with a whole number as its id.");
    const { id } = message;
    try {
      const call = readCall(message);
      this.stopWatching(id);
      if (call.op === "stop") return;
      if ("data" in call) return await this.write(id, call, text.length);
      const read = readOf(call);
      if (call.op === "watch" || call.op === "watchList") return this.watch(id, read, text.length);
      store.admitRead(this.visitor, read);
      this.answer(id, store.read(this.visitor, read));
    } catch (error) {
      if (!this.isClosed) this.fail(id, error);
    }
  }

  private async write(id: number, call: Call & { op: "create" | "merge" }, bytes: number): Promise<void> {
    const { store } = this.shared;
    const { clock } = this.shared.journal;
    // A queue is ordered by whole milliseconds, so two writes of one phone must not share one. And this may be the
    // reading that finds a gap, after which the write has to wait like all others.
    const mustWait = (): boolean =>
      Math.floor(clock.now()) === Math.floor(this.lastWriteAt) || clock.isStopped;
    while (mustWait() && !this.isClosed) await setTimeout(1);
    if (this.isClosed) return;
    this.lastWriteAt = await store.write(this.visitor, call, bytes);
    this.answer(id, store.receipt(call));
  }

  private watch(id: number, read: Read, textBytes: number): void {
    const most = this.shared.limits.listeners[kindOf(this.visitor)];
    if (this.watching.size >= most)
      throw new Declined("too-fast", `A connection may have ${most} listeners.`);
    const listener = this.shared.listeners.start(this, id, read);
    const bytes = 4 * textBytes + OVERHEAD_BYTES;
    this.watching.set(id, { listener, bytes });
    this.hold(bytes);
    // Holding the first value may have cost it the connection.
    if (this.isClosed) this.stopWatching(id);
  }

  private stopWatching(id: number): void {
    const watched = this.watching.get(id);
    if (!watched) return;
    this.watching.delete(id);
    this.shared.listeners.stop(watched.listener);
    this.hold(-watched.bytes);
  }
}
