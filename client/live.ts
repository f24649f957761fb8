import type { Query } from "../functions/src/core/index.js";
import type { Entry, Observer, Stop, Transport } from "./transport.js";

/** A document or a list that can be read once, watched, or waited for. */
export class Live<T> {
  constructor(
    /** The same for two Lives of the same data, which suits a dependency list. */
    readonly key: string,
    readonly get: () => Promise<T>,
    private readonly subscribe: (observer: Observer<T>) => Stop,
  ) {}

  watch(next: (value: T) => void, error: (error: Error) => void = console.error): Stop {
    return this.subscribe({ next, error });
  }

  /** The first value that passes the test. */
  until(test: (value: NonNullable<T>) => boolean = () => true): Promise<NonNullable<T>> {
    return new Promise((resolve, reject) => {
      const stop = this.watch((value) => {
        if (value === undefined || value === null || !test(value)) return;
        stop();
        resolve(value);
      }, reject);
    });
  }
}

// The types are the contract's word for what the server writes; nothing is parsed on the phone.

export function liveDocument<T>(transport: Transport, path: string): Live<T | undefined> {
  return new Live(
    path,
    () => transport.get(path) as Promise<T | undefined>,
    (observer) => transport.watch(path, observer as Observer<unknown>),
  );
}

export function liveList<T>(transport: Transport, query: Query): Live<Entry<T>[]> {
  return new Live(
    JSON.stringify(query),
    () => transport.list(query) as Promise<Entry<T>[]>,
    (observer) => transport.watchList(query, observer as Observer<unknown>),
  );
}
