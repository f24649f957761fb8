import { useEffect, useState, type ReactNode } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { PermissionDenied, type Live } from "../../../client/common.js";
import { useLive } from "../backend/useLive.js";
import { forgetThisGame } from "../shell/recentGames.js";
import { link } from "../shell/route.js";
import { Card } from "./Card.js";
import { Loading } from "./Loading.js";
import { Page, type Game } from "./Page.js";
import { t } from "./text.js";

/** How long a place that is on its way may take to arrive. If it comes later still, the game opens then. */
const ARRIVAL_MS = 3_000;

interface GoneProps {
  readonly game?: Game;
  readonly title?: string;
  /** What happened, and what they can do now. */
  readonly children?: ReactNode;
}

/** For someone who has no place in a game, or no longer has one. */
export function Gone({ game, title = t("You have no place in this game"), children }: GoneProps): ReactNode {
  useEffect(() => forgetThisGame(), []);
  return (
    <Page game={game} title={title}>
      <Card>
        <div role="alert" className="stack">
          {children ?? (
            <>
              <p>
                {t(
                  "If you had one, the host has removed you, your place has moved to another device, or the game has been deleted.",
                )}
              </p>
              <p>{t("To take part, ask the host for a code, and enter it on the home page.")}</p>
            </>
          )}
        </div>
        <a className="button" href={link()}>
          {t("Go to the home page")}
        </a>
      </Card>
    </Page>
  );
}

interface MemberProps<T> {
  readonly of: Live<T | undefined>;
  /** The screen for someone without a place. */
  readonly gone?: ReactNode;
  readonly children: (member: T) => ReactNode;
}

/** Nothing else of a game can be read before one's `members` document exists, which can take a moment. */
export function Member<T>({ of, gone = <Gone />, children }: MemberProps<T>): ReactNode {
  const member = useLive(of);
  const [wasMember, setWasMember] = useState(false);
  if (member && !wasMember) setWasMember(true);
  if (member === undefined) return <Loading />;
  if (member === null) return wasMember ? gone : <Loading patience={ARRIVAL_MS} instead={gone} />;
  // The other documents can be denied before the news of a removal, or of another seat, arrives.
  function ifDenied({ error }: { error: unknown }): ReactNode {
    if (error instanceof PermissionDenied) return <Loading patience={ARRIVAL_MS} instead={gone} />;
    throw error;
  }
  return (
    <ErrorBoundary resetKeys={[JSON.stringify(member)]} fallbackRender={ifDenied}>
      {children(member)}
    </ErrorBoundary>
  );
}
