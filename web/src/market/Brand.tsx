import { BadgeCheck, ThumbsDown, ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { seedOf } from "../ui/seedOf.js";
import { t } from "../ui/text.js";

/** All equally dark, and none red or green, so that no colour says "good" or "bad". */
const COLOURS = ["#1f5fa8", "#6a3fb0", "#0f6c80", "#8a3f8f", "#7a5a1e", "#3f4fa8", "#4d6075"];
const SHAPES = [
  "M20 1a19 19 0 1 0 .1 0",
  "M9 2h22q7 0 7 7v22q0 7-7 7H9q-7 0-7-7V9q0-7 7-7",
  "M20 0l18 10v20L20 40 2 30V10z",
  "M3 3h34v19q0 12-17 18Q3 34 3 22z",
  "M20 0l20 20-20 20L0 20z",
  "M12 1h16l11 11v16L28 39H12L1 28V12z",
];

/** Made from the name alone, so that a new name gives nothing of the old one away. It fills 40 by 40. */
export function Emblem({ name }: { name: string }): ReactNode {
  const seed = seedOf(name);
  const initials = name.split(/\s+/, 2).map((word) => Array.from(word)[0]);
  return (
    <>
      <path d={SHAPES[seed % SHAPES.length]} fill={COLOURS[seed % COLOURS.length]} />
      <text x="20" y="25.5" textAnchor="middle" fontSize="15" fontWeight="700" fill="white">
        {initials}
      </text>
    </>
  );
}

export function BrandMark({ name }: { name: string }): ReactNode {
  return (
    <svg className="brand-mark" viewBox="0 0 40 40" aria-hidden>
      <Emblem name={name} />
    </svg>
  );
}

export function Seal(): ReactNode {
  return (
    <span className="seal">
      <BadgeCheck />
      {t("Warranted")}
    </span>
  );
}

export function Reviews({ of: [good, bad] }: { of: readonly [number, number] }): ReactNode {
  if (good + bad === 0) return t("No reviews yet");
  return (
    <span className="reviews" role="img" aria-label={t("Reviews: {good} good, {bad} bad", { good, bad })}>
      <ThumbsUp /> {good}
      <i>
        <i style={{ width: `${(100 * good) / (good + bad)}%` }} />
      </i>
      <ThumbsDown /> {bad}
    </span>
  );
}

/** The lid comes off, and the quality comes out. */
export function OpenedBox({ isHigh }: { isHigh: boolean }): ReactNode {
  return (
    <svg className="box" viewBox="0 0 56 56" aria-hidden>
      <path
        className="contents"
        d={isHigh ? "M20 8h16l7 9-15 17-15-17z" : "M17 30l2-13 7-5 3 6 4-5 6 7 1 10z"}
        fill={isHigh ? "#37b4e3" : "#8b8f96"}
        stroke="#0004"
      />
      <path d="M10 28h36v24H10z" fill="#c9975b" />
      <path d="M25 28h6v24h-6z" fill="#e9cfa4" />
      <path className="lid" d="M8 22h40v7H8z" fill="#b07d42" />
    </svg>
  );
}
