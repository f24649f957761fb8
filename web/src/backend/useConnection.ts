import { doc, onSnapshot } from "firebase/firestore";
import { useEffect, useState, useSyncExternalStore } from "react";
import type { Outgoing } from "../../../client/index.js";
import type { Session } from "./accounts.js";

function watchNetwork(changed: () => void): () => void {
  const events = ["online", "offline"];
  events.forEach((event) => addEventListener(event, changed));
  return () => events.forEach((event) => removeEventListener(event, changed));
}

/** A phone can have a network and still not reach the server. Firestore then answers from its cache. */
export function useIsConnected({ firestore }: Session): boolean {
  const hasNetwork = useSyncExternalStore(watchNetwork, () => navigator.onLine);
  const [hasServer, setHasServer] = useState(true);
  useEffect(
    () =>
      // Anyone may watch a join code, and this one never exists.
      onSnapshot(doc(firestore, "joinCodes/-"), { includeMetadataChanges: true }, ({ metadata }) =>
        setHasServer(!metadata.fromCache),
      ),
    [firestore],
  );
  return hasNetwork && hasServer;
}

/** The user's own moves that have no receipt yet. */
export function useWaitingMoves({ client }: Session): number {
  const [waiting, setWaiting] = useState<readonly Outgoing[]>([]);
  useEffect(() => client.outbox.watch((event) => setWaiting(event.waiting)), [client]);
  return waiting.length;
}
