import type { Random } from "../../core/index.js";
import type { TalentPool } from "./potential.js";
import { clamp } from "./rating.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";

/** The team rating of a squad whose talent is the world's average. */
const AVERAGE_STRENGTH = 70.5;

/** The best real clubs are further above the middle than the worst are below it. */
const SKEW = 0.05;

/** A new NPC club's team rating, spread as real clubs are: many middling, few great. */
export function drawNpcStrength(random: Random, { squad }: PlayerSettings = defaultPlayerSettings): number {
  const draw = random.normal(0, 1);
  const skewed = draw + SKEW * (draw ** 2 - 1);
  const strength = Math.round(squad.npcStrength + skewed * squad.npcStrengthSpread);
  return clamp(strength, squad.weakestNpc, squad.strongestNpc);
}

/** The players that a club of this strength attracts. */
export function talentPoolOf(strength: number, { squad }: PlayerSettings): TalentPool {
  return { lift: strength - AVERAGE_STRENGTH, spread: squad.talentSpread };
}
