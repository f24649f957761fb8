import { useEffect, useState, type ReactNode } from "react";
import { link } from "../shell/route.js";
import { t } from "./text.js";

const PATIENCE_MS = 8_000;
const SLOW = t("This is taking longer than it should. The server may be busy, or out of reach.");

interface LoadingProps {
  readonly ifSlow?: string;
  readonly patience?: number;
  /** A whole screen to show when patience runs out. */
  readonly instead?: ReactNode;
}

/** Never spins for ever: after a while it says what may be wrong, and offers a way out. */
export function Loading({ ifSlow = SLOW, patience = PATIENCE_MS, instead }: LoadingProps): ReactNode {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsSlow(true), patience);
    return () => clearTimeout(timer);
  }, [patience]);
  if (isSlow && instead) return instead;
  return (
    <div role="status" className="loading">
      <p className={isSlow ? undefined : "unseen"}>{isSlow ? ifSlow : t("Loading…")}</p>
      {!isSlow && [0, 1, 2].map((bar) => <i key={bar} />)}
      {isSlow && (
        <div className="buttons">
          <button onClick={() => location.reload()}>{t("Reload")}</button>
          <a className="button quiet" href={link()}>
            {t("Home")}
          </a>
        </div>
      )}
    </div>
  );
}
