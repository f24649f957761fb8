import isEqual from "fast-deep-equal";
import type { Observer, Stop } from "../transport.js";

/**
 * The Firestore emulator can miss a write that lands while a listener starts, and the listener then stays stale.
 * A direct read after its first value sees that write. So each value is read directly, until the listener agrees.
 */
export function doubleChecked<T>(
  watch: (observer: Observer<T>) => Stop,
  read: () => Promise<T>,
  observer: Observer<T>,
): Stop {
  let isStopped = false;
  let isTrusted = false;
  let previous = Promise.resolve();
  const inTurn = (step: () => void | Promise<void>): void => {
    previous = previous.then(step).catch((error: Error) => observer.error(error));
  };
  const pass = async (heard: T): Promise<void> => {
    let value = heard;
    if (!isTrusted && !isStopped) {
      try {
        value = await read();
        isTrusted = isEqual(value, heard);
      } catch {
        // Offline, or no longer allowed: the listener reports both by itself.
      }
    }
    if (!isStopped) observer.next(value);
  };
  const stop = watch({
    next: (heard) => inTurn(() => pass(heard)),
    interrupted: () =>
      inTurn(() => {
        isTrusted = false;
        if (!isStopped) observer.interrupted?.();
      }),
    error: (error) =>
      inTurn(() => {
        if (!isStopped) observer.error(error);
      }),
  });
  return () => {
    isStopped = true;
    stop();
  };
}
