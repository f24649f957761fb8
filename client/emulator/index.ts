import { connectFirestoreEmulator, disableNetwork, enableNetwork, type Firestore } from "firebase/firestore";
import * as lite from "firebase/firestore/lite";
import type { Data } from "../../functions/src/core/index.js";
import { Client } from "../client.js";
import { firestoreTransport } from "../firestoreTransport.js";
import type { Connection } from "../index.js";
import { NEVER_WRITTEN, PermissionDenied, type Observer, type Stop, type Transport } from "../transport.js";
import { directReads } from "./directReads.js";
import { doubleChecked } from "./doubleChecked.js";
import { whileItExists } from "./whileItExists.js";

/**
 * When a commit takes away a listener's right to read, the emulator also withholds that commit from the other
 * listeners on the connection, such as those of the member and the receipt. A new connection brings it.
 */
function reconnectingIfDenied<T>(firestore: Firestore, observer: Observer<T>): Observer<T> {
  const reconnect = async (): Promise<void> => {
    await disableNetwork(firestore);
    await enableNetwork(firestore);
  };
  return {
    ...observer,
    error(error) {
      // It fails only if the app is closing.
      if (error instanceof PermissionDenied) reconnect().catch(() => undefined);
      observer.error(error);
    },
  };
}

/** Points `firestore` at an emulator, and makes up for the changes that its listeners miss. */
export function emulatorTransport({ firestore, uid }: Connection, host: string, port: number): Transport {
  const liteFirestore = lite.getFirestore(firestore.app);
  connectFirestoreEmulator(firestore, host, port);
  lite.connectFirestoreEmulator(liteFirestore, host, port);
  const live = firestoreTransport(firestore, uid);
  const reads = directReads(liteFirestore);
  return {
    ...live,
    ...reads,
    watch(path, observer) {
      if (path === NEVER_WRITTEN) return live.watch(path, observer);
      const read = (): Promise<Data | undefined> => reads.get(path);
      const listen = (inner: Observer<Data | undefined>): Stop =>
        live.watch(path, reconnectingIfDenied(firestore, inner));
      return whileItExists((inner) => doubleChecked(listen, read, inner), read, observer);
    },
    watchList: (query, observer) =>
      doubleChecked(
        (inner) => live.watchList(query, reconnectingIfDenied(firestore, inner)),
        () => reads.list(query),
        observer,
      ),
  };
}

/** Like `connect`, on an emulator. */
export function connectToEmulator(connection: Connection, host: string, port: number): Client {
  return new Client(emulatorTransport(connection, host, port), connection.storage);
}
