import type { ReactNode } from "react";
import type { Club } from "./documents.js";

/** It fills 24 by 24. */
export function ShirtShape({ kit }: { kit: Club["kit"] }): ReactNode {
  return (
    <>
      <path d="M6 4.5 1.5 9l3 3L6 10.5zm12 0L22.5 9l-3 3-1.5-1.5z" fill={kit.secondary} />
      <path d="M6 4.5 9 3q3 3 6 0l3 1.5V21H6z" fill={kit.primary} />
      <path d="M6.3 10h11.4v3H6.3z" fill={kit.secondary} stroke="none" />
    </>
  );
}

/** Without a kit it keeps the place free. */
export function Shirt({ kit }: { kit?: Club["kit"] }): ReactNode {
  return (
    <svg className="shirt" viewBox="0 0 24 24" aria-hidden>
      {kit && <ShirtShape kit={kit} />}
    </svg>
  );
}
