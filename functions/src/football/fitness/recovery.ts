import type { Slot } from "../clock/calendar.js";
import type { FitnessSettings } from "../settings/clubSettings.js";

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
