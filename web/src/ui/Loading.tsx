import { useEffect, useState, type ReactNode } from "react";
import { link } from "../shell/route.js";

const PATIENCE_MS = 8_000;
const SLOW = "This is taking longer than it should. The server may be busy, or out of reach.";

/** Never spins for ever: after a while it says what may be wrong, and offers a way out. */
export function Loading({ ifSlow = SLOW }: { ifSlow?: string }): ReactNode {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div role="status" className="loading">
      <p>{isSlow ? ifSlow : "Loading…"}</p>
      {isSlow && (
        <div className="buttons">
          <button onClick={() => location.reload()}>Reload</button>
          <a className="button quiet" href={link()}>
            Home
          </a>
        </div>
      )}
    </div>
  );
}
