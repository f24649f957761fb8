// Firestore emulator 1.19.9 can garble a phone's listen stream when it writes to it from two threads. The SDK
// takes the garbage for an oversized message, and stays offline for a minute. These two functions make a
// simulated phone reconnect at once instead.
import { onLog } from "firebase/app";
import { disableNetwork, enableNetwork, setLogLevel, type Firestore } from "firebase/firestore";
import type { Observer, Stop, Transport } from "../../client/transport.js";

/** The SDK's log is the only sign of the fault, and does not say whose stream it was. */
export function reconnectWhenGarbled(phones: ReadonlySet<Firestore>): void {
  setLogLevel("error");
  onLog(({ message }) => {
    if (!message.includes("Using maximum backoff delay")) return;
    for (const phone of phones) void Promise.allSettled([disableNetwork(phone), enableNetwork(phone)]);
  });
}

function firstValue<T>(watch: (observer: Observer<T>) => Stop): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = watch({
      next(value) {
        stop();
        resolve(value);
      },
      error: reject,
    });
  });
}

/** A single read fails while a phone reconnects, and a listener does not. */
export function readingByListener(transport: Transport): Transport {
  return {
    ...transport,
    get: (path) => firstValue((observer) => transport.watch(path, observer)),
    list: (query) => firstValue((observer) => transport.watchList(query, observer)),
  };
}
