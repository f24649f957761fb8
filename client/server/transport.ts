import type { Data } from "../../functions/src/core/index.js";
import { RefusedError } from "../receipt.js";
import {
  PermissionDenied,
  SignedOut,
  type Entry,
  type Observer,
  type Stop,
  type Transport,
} from "../transport.js";
import { Line } from "./line.js";
import { encode, type Answer, type Call, type Failure, type Session } from "./wire.js";

export interface ServerTransport extends Transport {
  /** Ends the connection. A move without a receipt stays in the outbox's storage. */
  close(): void;
}

/** A call that has not been answered, or a listener. Each is sent again on a new connection. */
interface Open {
  readonly text: string;
  readonly observer: Observer<Answer>;
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** An id has to be unique, but it is no secret, and React Native has no `crypto`. */
const newId = (): string =>
  Array.from({ length: 20 }, () => ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)]).join("");

const errorOf = (failure: Failure): Error =>
  failure.code === "permission-denied" ? new PermissionDenied(failure.message) : new RefusedError(failure);

function patched(list: readonly Entry[], changed: readonly Entry<Data | null>[]): Entry[] {
  const entries = new Map(list.map((entry) => [entry.id, entry]));
  const hasNew = changed.some(({ id, data }) => data && !entries.has(id));
  for (const { id, data } of changed) {
    if (data) entries.set(id, { id, data });
    else entries.delete(id);
  }
  return hasNew ? [...entries.values()].sort((a, b) => (a.id < b.id ? -1 : 1)) : [...entries.values()];
}

/** A user's line to Roundkeeper's own server. While it is down, calls wait for it. */
export function serverTransport(url: string, { token, account }: Session): ServerTransport {
  const open = new Map<number, Open>();
  let lastId = 0;
  /** From the server's greeting, so it is undefined while there is no connection. */
  let maxBytes: number | undefined;
  let ended: Error | undefined;

  function answered(answer: Answer): void {
    if (answer.maxBytes) {
      maxBytes = answer.maxBytes;
      for (const [id, { text }] of open) send(id, text);
    }
    const observer = open.get(answer.id)?.observer;
    if (answer.error) open.delete(answer.id);
    // Each in a task of its own, so that a listener that throws keeps nothing from the others.
    queueMicrotask(() =>
      answer.error ? observer?.error(errorOf(answer.error)) : open.has(answer.id) && observer?.next(answer),
    );
  }

  const line = new Line(`${url.replace(/^http/, "ws")}/socket`, token, {
    answered,
    lost() {
      maxBytes = undefined;
      for (const { observer } of open.values()) observer.interrupted?.();
    },
    signedOut() {
      line.close();
      ended = new SignedOut("You have been signed out.");
      const observers = [...open.values()];
      open.clear();
      for (const { observer } of observers) observer.error(ended);
    },
  });

  function send(id: number, text: string): void {
    if (maxBytes === undefined) return;
    const bytes = new TextEncoder().encode(text).length;
    if (bytes <= maxBytes) return line.send(text);
    const message = `This has ${bytes} bytes; the server takes ${maxBytes} at once.`;
    answered({ id, error: { code: "too-large", message } });
  }

  function start(call: Call, observer: Observer<Answer>): number {
    const id = ++lastId;
    const text = encode({ id, ...call });
    const error = ended;
    if (error) queueMicrotask(() => observer.error(error));
    else open.set(id, { text, observer });
    if (!error) send(id, text);
    return id;
  }

  function ask(call: Call): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const next = (answer: Answer): void => {
        open.delete(answer.id);
        resolve(answer);
      };
      start(call, { next, error: reject });
    });
  }

  function listen<T>(call: Call, observer: Observer<T>, valueOf: (answer: Answer) => T): Stop {
    const id = start(call, { ...observer, next: (answer) => observer.next(valueOf(answer)) });
    return () => {
      if (open.delete(id)) send(id, encode({ id, op: "stop" }));
    };
  }

  return {
    uid: account.uid,
    newId,
    create: async (path, data) => (await ask({ op: "create", path, data })).data ?? undefined,
    merge: async (path, data) => void (await ask({ op: "merge", path, data })),
    get: async (path) => (await ask({ op: "get", path })).data ?? undefined,
    list: async (query) => (await ask({ op: "list", query })).docs ?? [],
    watch: (path, observer) => listen({ op: "watch", path }, observer, ({ data }) => data ?? undefined),
    watchList(query, observer) {
      let list: Entry[] = [];
      return listen(
        { op: "watchList", query },
        observer,
        ({ docs, changed = [] }) => (list = docs ?? patched(list, changed)),
      );
    },
    close() {
      line.close();
      maxBytes = undefined;
      ended = new Error("The connection has been closed.");
    },
  };
}
