import type { ReactNode } from "react";

/** Named amounts, a line each. */
export function Terms({ of }: { of: Readonly<Record<string, ReactNode>> }): ReactNode {
  return (
    <dl className="terms">
      {Object.entries(of).map(([name, amount]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{amount}</dd>
        </div>
      ))}
    </dl>
  );
}
