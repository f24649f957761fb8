import type { ReactNode } from "react";

/** Tells a player that nothing more is asked of them for now. */
export function Waiting({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="waiting">
      {children}
    </p>
  );
}
