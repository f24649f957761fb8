import type { Observer, Stop } from "./transport.js";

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

/** Types are the contract's word for what the server writes; nothing is parsed on the phone. */
export function live<T>(
  key: string,
  get: () => Promise<unknown>,
  watch: (observer: Observer<unknown>) => Stop,
): Live<T> {
  return new Live(key, get as () => Promise<T>, watch);
}
