import WebSocket from "isomorphic-ws";
import { BEAT_MS, CLOSED, decode, PROTOCOL, TOKEN_PREFIX, type Answer } from "./wire.js";

/** A wait of up to twice this, drawn at random, so that a room does not come back in one instant. */
const RETRY_MS = 400;
const OVER_LIMIT_RETRY_MS = 5_000;

export interface LineEvents {
  answered(answer: Answer): void;
  lost(): void;
  signedOut(): void;
}

/** A WebSocket that comes back by itself, until it is closed or its session has ended. */
export class Line {
  private socket?: WebSocket;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly url: string,
    private readonly token: string,
    private readonly events: LineEvents,
  ) {
    this.open();
  }

  send(text: string): void {
    this.socket?.send(text);
  }

  close(): void {
    clearTimeout(this.timer);
    const { socket } = this;
    this.socket = undefined;
    socket?.close();
  }

  private open(): void {
    const socket = new WebSocket(this.url, [PROTOCOL, TOKEN_PREFIX + this.token]);
    this.socket = socket;
    this.after(BEAT_MS, () => this.reopen(0));
    // A close follows every error.
    socket.onerror = () => undefined;
    socket.onmessage = ({ data }) => {
      if (socket !== this.socket) return;
      this.after(3 * BEAT_MS, () => this.reopen(0));
      for (const answer of decode(data as string) as Answer[]) this.events.answered(answer);
    };
    socket.onclose = ({ code }) => {
      if (socket !== this.socket) return;
      if (code === CLOSED.signedOut) this.events.signedOut();
      else this.reopen(code === CLOSED.overLimit ? OVER_LIMIT_RETRY_MS : RETRY_MS);
    };
  }

  private reopen(ms: number): void {
    this.close();
    this.after(ms * (1 + Math.random()), () => this.open());
    this.events.lost();
  }

  private after(ms: number, task: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(task, ms);
  }
}
