import type { ReactNode } from "react";
import { seedOf } from "../../ui/seedOf.js";

const WALLS = ["#f6e7c8", "#f3c9a8", "#dfe8ee", "#f1d98a", "#e7b8b0"];
const ROOFS = ["#a8432f", "#4a5568", "#7a4a2b"];
const STOREY = 9;

export const storeysOf = (rating: number): number => (rating >= 7 ? 3 : rating >= 4 ? 2 : 1);

/** A house that stands on (0, 0). A better rating builds it higher, and its code alone chooses its colours. */
export function Cottage({ code, rating }: { code: string; rating: number }): ReactNode {
  const [seed, storeys] = [seedOf(code), storeysOf(rating)];
  const height = 5 + storeys * STOREY;
  const roof =
    seed % 2 === 0 ? `M-15 ${-height}L0 ${-height - 11}L15 ${-height}z` : `M-15 ${-height}l5-8h20l5 8z`;
  return (
    <>
      <rect x="-12" y={-height} width="24" height={height} fill={WALLS[seed % WALLS.length]} stroke="#0003" />
      <path d={roof} fill={ROOFS[seed % ROOFS.length]} />
      <rect x="-8" y="-10" width="6" height="10" fill="#5b3a22" />
      {Array.from({ length: storeys }, (_, storey) => (
        <path
          key={storey}
          d={`M2 ${-10 - storey * STOREY}h6v5h-6z${storey > 0 ? "m-10 0h6v5h-6z" : ""}`}
          fill="#5d8fb8"
        />
      ))}
    </>
  );
}
