import type { ReactNode } from "react";
import { signed } from "./format.js";
import { t } from "./text.js";

/** A few named figures, side by side. */
export function Stats({ of }: { of: Readonly<Record<string, ReactNode>> }): ReactNode {
  return (
    <div className="stats">
      {Object.entries(of).map(([name, value]) => (
        <div key={name} role="group" aria-label={name}>
          <dl>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </dl>
        </div>
      ))}
    </div>
  );
}

/** A gain or a loss. No change is a dash. */
export function Change({ by, format = signed }: { by: number; format?: (by: number) => string }): ReactNode {
  if (by === 0) return <span className="muted">–</span>;
  return <span className={by > 0 ? "gain" : "loss"}>{format(by)}</span>;
}

/** How far a round has come. */
export function Steps({ names, current }: { names: readonly string[]; current: string }): ReactNode {
  return (
    <ol className="steps" aria-label={t("Steps of the round")}>
      {names.map((name) => (
        <li key={name} aria-current={name === current ? "step" : undefined}>
          <span className="unseen">{name}</span>
        </li>
      ))}
    </ol>
  );
}
