// Firestore emulator 1.19.9 can garble a phone's listen stream when it writes to it from two threads. The SDK
// takes the garbage for an oversized message, and stays offline for a minute. A simulated phone reconnects at
// once instead.
import { onLog, setLogLevel } from "firebase/app";
import { disableNetwork, enableNetwork, type Firestore } from "firebase/firestore";

/** The SDK's log is the only sign of the fault, and does not say whose stream it was. */
export function reconnectWhenGarbled(phones: ReadonlySet<Firestore>): void {
  setLogLevel("error");
  onLog(({ message }) => {
    if (!message.includes("Using maximum backoff delay")) return;
    for (const phone of phones) void Promise.allSettled([disableNetwork(phone), enableNetwork(phone)]);
  });
}
