import type { Random } from "../../core/random.js";
import type { TalentPool } from "./potential.js";
import { clamp } from "./rating.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";

/** The team rating of a squad whose talent is the world's average. */
const AVERAGE_STRENGTH = 70.4;

/** A new NPC club's team rating, spread as real clubs are: many middling, few great. */
export function drawNpcStrength(random: Random, { squad }: PlayerSettings = defaultPlayerSettings): number {
  const strength = Math.round(random.normal(squad.npcStrength, squad.npcStrengthSpread));
  return clamp(strength, squad.weakestNpc, squad.strongestNpc);
}

/** The players that a club of this strength attracts. */
export function talentPoolOf(strength: number, { squad }: PlayerSettings): TalentPool {
  return { lift: strength - AVERAGE_STRENGTH, spread: squad.talentSpread };
}
