import type { Random } from "../../core/index.js";
import type { TalentPool } from "./potential.js";
import { clamp } from "./rating.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";

/** The team rating of a squad whose talent is the world's average. */
const AVERAGE_STRENGTH = 70.5;

/** The best real clubs are further above the middle than the worst are below it. */
const SKEW = 0.05;

/** @param draw From a standard normal distribution. */
function strengthAt(draw: number, { squad }: PlayerSettings): number {
  const skewed = draw + SKEW * (draw ** 2 - 1);
  const strength = Math.round(squad.npcStrength + skewed * squad.npcStrengthSpread);
  return clamp(strength, squad.weakestNpc, squad.strongestNpc);
}

/** A new NPC club's team rating, spread as real clubs are: many middling, few great. */
export function drawNpcStrength(random: Random, settings: PlayerSettings = defaultPlayerSettings): number {
  return strengthAt(random.normal(0, 1), settings);
}

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/**
 * The same spread for a league, but dealt evenly by the club's index, since twenty free draws can leave it with no
 * favourite and no struggler. Steps of the golden ratio cover every rank evenly, however many clubs there are.
 */
export function dealNpcStrength(index: number, settings: PlayerSettings): number {
  const rank = 1 - ((0.5 + index * GOLDEN_RATIO) % 1);
  // Tukey's approximation of the normal distribution's quantile.
  return strengthAt(4.91 * (rank ** 0.14 - (1 - rank) ** 0.14), settings);
}

/** The players that a club of this strength attracts. */
export function talentPoolOf(strength: number, { squad }: PlayerSettings): TalentPool {
  return { lift: strength - AVERAGE_STRENGTH, spread: squad.talentSpread };
}
