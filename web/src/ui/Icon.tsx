import type { ReactNode } from "react";

const PATHS = {
  flood: "M3 11 12 3l9 8M6 9v6m12-6v6M2 19q2.5-3 5 0t5 0 5 0 5 0",
  market: "M3 3h8.5l9.5 9.5-8.5 8.5L3 11.5zM8 8h.01M11 13l1.5 1.5 3-3",
  football:
    "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20m0 6 4 3-1.5 4.5h-5L8 11zm0 0V2m4 9 5.5-2m-7 6.5L18 20m-8.5-4.5L6 20m2-9L2.5 9",
};

export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
