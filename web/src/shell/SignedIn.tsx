import { useEffect, type ReactNode } from "react";
import type { Session } from "../backend/accounts.js";
import { SessionContext } from "../backend/session.js";
import { useIsConnected, useWaitingMoves } from "../backend/useConnection.js";
import { count } from "../ui/format.js";
import { notify } from "./notice.js";

const reported = new WeakSet<Session>();

/** A move from before a reload has no button left to say that it was refused. */
async function reportResumedMoves(session: Session): Promise<void> {
  if (reported.has(session)) return;
  reported.add(session);
  for (const receipt of await session.client.outbox.resumed) {
    if (receipt.status === "applied") continue;
    notify({ tone: "bad", text: `An earlier move did not count. ${receipt.refusal.message}` });
  }
}

function Connection({ session }: { session: Session }): ReactNode {
  const isConnected = useIsConnected(session);
  const waiting = useWaitingMoves(session);
  const moves = count(waiting, "move");
  return (
    <div role="status" className="connection">
      {!isConnected && (
        <p className="lost">
          <strong>No connection.</strong>{" "}
          {waiting > 0 ? `${moves} saved, to be sent when it is back.` : "This page may be out of date."}
        </p>
      )}
      {isConnected && waiting > 0 && <p className="sending">Sending {moves}…</p>}
    </div>
  );
}

export function SignedIn({ session, children }: { session: Session; children: ReactNode }): ReactNode {
  useEffect(() => void reportResumedMoves(session).catch(console.warn), [session]);
  return (
    <SessionContext value={session} key={session.client.uid}>
      <Connection session={session} />
      {children}
    </SessionContext>
  );
}
