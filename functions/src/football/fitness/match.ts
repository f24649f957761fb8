import { z } from "zod";
import { idSchema } from "../../core/index.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import type { FitnessSettings } from "../settings/clubSettings.js";
import type { Condition } from "./recovery.js";

export const appearanceSchema = z.strictObject({
  playerId: idSchema,
  minutes: z.int().min(0).max(FOOTBALL_LIMITS.minutesPerMatch),
});
export type Appearance = z.infer<typeof appearanceSchema>;

const FULL_MATCH_MINUTES = 90;

/** A full match costs about 25 fitness, and less with high stamina. */
export function fitnessAfterMatch(player: Condition, minutes: number, settings: FitnessSettings): number {
  const saving = (player.stamina - settings.usualStamina) * settings.staminaSaving;
  const fullMatch = Math.max(0, settings.matchCost - saving);
  return Math.max(0, player.fitness - Math.round((fullMatch * minutes) / FULL_MATCH_MINUTES));
}
