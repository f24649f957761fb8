import type { TalentPool } from "./potential.js";
import { clamp } from "./rating.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";

/** The team rating of a squad whose talent is the world's average. */
const AVERAGE_STRENGTH = 70.5;

/** The best real clubs are further above the middle than the worst are below it. */
const SKEW = 0.05;

function exactStrengthAt(draw: number, { squad }: PlayerSettings): number {
  const skewed = draw + SKEW * (draw ** 2 - 1);
  return clamp(squad.npcStrength + skewed * squad.npcStrengthSpread, squad.weakestNpc, squad.strongestNpc);
}

/** @param draw From a standard normal distribution. */
export function strengthAt(draw: number, settings: PlayerSettings = defaultPlayerSettings): number {
  return Math.round(exactStrengthAt(draw, settings));
}

/** @param rank The share of clubs that are weaker. */
export function strengthAtRank(rank: number, settings: PlayerSettings): number {
  // Tukey's approximation of the normal distribution's quantile.
  return exactStrengthAt(4.91 * (rank ** 0.14 - (1 - rank) ** 0.14), settings);
}

/** The best few begin level, or one club would have a world's first five titles in its pocket. */
const HIGHEST_RANK = 0.96;

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/**
 * A new NPC club's team rating, spread as real clubs are: many middling, few great. It is dealt by the club's index,
 * since twenty free draws can leave a world with no favourite and no struggler.
 * Steps of the golden ratio cover every rank evenly, however many clubs there are.
 */
export function dealNpcStrength(index: number, settings: PlayerSettings): number {
  return Math.round(strengthAtRank(Math.min(HIGHEST_RANK, 1 - ((0.5 + index * GOLDEN_RATIO) % 1)), settings));
}

/** The players that a club of this strength attracts. */
export function talentPoolOf(strength: number, { squad }: PlayerSettings): TalentPool {
  return { lift: strength - AVERAGE_STRENGTH, spread: squad.talentSpread };
}
