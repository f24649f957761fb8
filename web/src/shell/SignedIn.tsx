import { use, useEffect, useSyncExternalStore, type ReactNode } from "react";
import { useConnection } from "../../../client/react/index.js";
import type { Session } from "../backend/accounts.js";
import { SessionContext } from "../backend/session.js";
import { notify } from "../ui/notice.js";
import { RefusalContext, wordRefusal, type RefusalWords } from "../ui/problems.js";
import { t } from "../ui/text.js";

const reported = new WeakSet<Session>();

/** A move from before a reload has no button left to say that it was refused. */
async function reportResumedMoves(session: Session, words: RefusalWords): Promise<void> {
  if (reported.has(session)) return;
  reported.add(session);
  for (const receipt of await session.client.outbox.resumed) {
    if (receipt.status === "applied") continue;
    const why = wordRefusal(receipt.refusal, words)[0]?.text;
    notify({ tone: "bad", text: t("An earlier move did not count. {why}", { why }) });
  }
}

function watchNetwork(changed: () => void): () => void {
  const events = ["online", "offline"];
  events.forEach((event) => addEventListener(event, changed));
  return () => events.forEach((event) => removeEventListener(event, changed));
}

function Connection({ session }: { session: Session }): ReactNode {
  const { status, waiting } = useConnection(session.client);
  const isConnected = useSyncExternalStore(watchNetwork, () => navigator.onLine) && status === "connected";
  // The page then opens as it does for someone who has not signed in. No render is awaited: the screen has failed too.
  useEffect(
    () => session.client.watchConnection((now) => now.status === "signed-out" && location.reload()),
    [session],
  );
  return (
    <div role="status" className="connection">
      {!isConnected && (
        <p className="lost">
          <strong>{t("No connection.")}</strong>{" "}
          {waiting > 0
            ? t("{waiting, plural, one {# move} other {# moves}} saved, to be sent when it is back.", {
                waiting,
              })
            : t("This page may be out of date.")}
        </p>
      )}
      {isConnected && waiting > 0 && (
        <p className="sending">
          {t("Sending {waiting, plural, one {# move} other {# moves}}…", { waiting })}
        </p>
      )}
    </div>
  );
}

export function SignedIn({ session, children }: { session: Session; children: ReactNode }): ReactNode {
  const words = use(RefusalContext);
  useEffect(() => void reportResumedMoves(session, words).catch(console.warn), [session, words]);
  return (
    <SessionContext value={session} key={session.client.uid}>
      <Connection session={session} />
      {children}
    </SessionContext>
  );
}
