import type { ReactNode } from "react";
import { Cottage } from "../flood/town/Cottage.js";
import { ShirtShape } from "../football/Shirt.js";
import { Emblem } from "../market/Brand.js";
import type { Game } from "../ui/Page.js";

const SCENES: Record<Game, ReactNode> = {
  flood: (
    <>
      <rect width="96" height="72" fill="#cfe9fb" />
      <path d="M22 72l8-22h66v22z" fill="#6aa84f" />
      <g transform="translate(48 50)">
        <Cottage code="D" rating={3} />
      </g>
      <g transform="translate(78 50)">
        <Cottage code="N" rating={8} />
      </g>
      <path d="M0 56q6-5 12 0t12 0t12 0t12 0t12 0t12 0t12 0t12 0v16H0z" fill="#2f86d6" opacity=".85" />
    </>
  ),
  market: (
    <>
      <rect width="96" height="72" fill="#ece3fb" />
      <path d="M0 0h96v10q-8 9-16 0q-8 9-16 0q-8 9-16 0q-8 9-16 0q-8 9-16 0q-8 9-16 0z" fill="#5b34a5" />
      {["Aldo", "Brisk", "Comet"].map((name, index) => (
        <g key={name} transform={`translate(${6 + index * 29} 30) scale(.65)`}>
          <Emblem name={name} />
        </g>
      ))}
      <rect y="57" width="96" height="15" fill="#b98a55" />
    </>
  ),
  football: (
    <>
      <rect width="96" height="72" fill="#1d7a49" />
      <path d="M48 0v72M48 22a14 14 0 1 0 .1 0" fill="none" stroke="#fff8" strokeWidth="1.5" />
      <g transform="translate(6 18) scale(1.5)">
        <ShirtShape kit={{ primary: "#c8102e", secondary: "#ffffff" }} />
      </g>
      <g transform="translate(54 18) scale(1.5)">
        <ShirtShape kit={{ primary: "#ffd100", secondary: "#003da5" }} />
      </g>
    </>
  ),
};

/** A game's picture on the home page. The words beside it say the same. */
export function Cover({ game }: { game: Game }): ReactNode {
  return (
    <svg className="cover" viewBox="0 0 96 72" aria-hidden>
      {SCENES[game]}
    </svg>
  );
}
