import { z } from "zod";
import { idSchema } from "../core/index.js";
import type { Slot } from "./clock/calendar.js";
import { FOOTBALL_LIMITS } from "./limits.js";
import type { FitnessSettings } from "./settings/clubSettings.js";

export interface Condition {
  readonly fitness: number;
  readonly stamina: number;
}

/** Recovery is reckoned in whole hundredths, so that no float error can move a rounding. */
const HUNDREDTHS = 100;

/** By default stamina / 10 − fitness / 20. It is negative for a rested player with little stamina. */
export function baseRecovery({ fitness, stamina }: Condition, settings: FitnessSettings): number {
  return (stamina * settings.perStamina - fitness * settings.perFitness) / HUNDREDTHS;
}

/** The fitness after one slot of recovery from a given base. */
export function withRecovery(fitness: number, base: number, slot: Slot, settings: FitnessSettings): number {
  const multiplier = slot === 1 ? settings.firstSlotMultiplier : settings.laterSlotMultiplier;
  const gain = Math.floor((Math.round(base * HUNDREDTHS) * multiplier) / HUNDREDTHS);
  return Math.min(settings.cap, fitness + Math.max(settings.minimumGain, gain));
}

export function recoveredFitness(player: Condition, slot: Slot, settings: FitnessSettings): number {
  return withRecovery(player.fitness, baseRecovery(player, settings), slot, settings);
}

export const appearanceSchema = z.strictObject({
  playerId: idSchema,
  minutes: z.int().min(0).max(FOOTBALL_LIMITS.minutesPerMatch),
});
export type Appearance = z.infer<typeof appearanceSchema>;

/** What one player did in a league match. */
export const showingSchema = appearanceSchema.extend({
  goals: z.int().min(0).max(FOOTBALL_LIMITS.goals).default(0),
  yellowCards: z.int().min(0).max(2).default(0),
  redCard: z.boolean().default(false),
  injuryWeeks: z.int().min(0).max(104).default(0).describe("The weeks that he will miss"),
});
export type Showing = z.infer<typeof showingSchema>;

const FULL_MATCH_MINUTES = 90;

/** A full match costs about 25 fitness, and less with high stamina. */
export function fitnessAfterMatch(player: Condition, minutes: number, settings: FitnessSettings): number {
  const saving = (player.stamina - settings.usualStamina) * settings.staminaSaving;
  const fullMatch = Math.max(0, settings.matchCost - saving);
  return Math.max(0, player.fitness - Math.round((fullMatch * minutes) / FULL_MATCH_MINUTES));
}
