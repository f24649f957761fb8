import { connectFirestoreEmulator } from "firebase/firestore";
import * as lite from "firebase/firestore/lite";
import { Client } from "../client.js";
import { firestoreTransport } from "../firestoreTransport.js";
import type { Connection } from "../index.js";
import type { Transport } from "../transport.js";
import { directReads } from "./directReads.js";
import { doubleChecked } from "./doubleChecked.js";

/** Like `connect`, but points `firestore` at an emulator, and makes up for the changes that its listeners miss. */
export function connectToEmulator(
  { firestore, uid, storage }: Connection,
  host: string,
  port: number,
): Client {
  const liteFirestore = lite.getFirestore(firestore.app);
  connectFirestoreEmulator(firestore, host, port);
  lite.connectFirestoreEmulator(liteFirestore, host, port);
  const live = firestoreTransport(firestore, uid);
  const reads = directReads(liteFirestore);
  const transport: Transport = {
    ...live,
    ...reads,
    watch: (path, observer) =>
      doubleChecked(
        (inner) => live.watch(path, inner),
        () => reads.get(path),
        observer,
      ),
    watchList: (query, observer) =>
      doubleChecked(
        (inner) => live.watchList(query, inner),
        () => reads.list(query),
        observer,
      ),
  };
  return new Client(transport, storage);
}
