// The formulas under the default settings, for people who use them outside a world. Each takes exactly the
// arguments that it names, so that it can be handed to `map`, and checks them, since no schema has.
import { show } from "../core/index.js";
import { activityLevel, type Slot } from "./clock/calendar.js";
import { checkedFigure } from "./figures.js";
import { baseRecovery, recoveredFitness, withRecovery, type Condition } from "./fitness.js";
import type { Player } from "./players/player.js";
import * as salary from "./players/salary.js";
import * as value from "./players/value.js";
import { defaultSettings } from "./settings/settings.js";
import { roundOffer, shortFee } from "./club/fee.js";

function checkedSlot(slot: number): Slot {
  if (slot === 1 || slot === 2 || slot === 3) return slot;
  throw new RangeError(`slot must be 1, 2 or 3, but is ${show(slot)}`);
}

function checkedCondition({ fitness, stamina }: Condition): Condition {
  return { fitness: checkedFigure("fitness", fitness), stamina: checkedFigure("stamina", stamina) };
}

/** A resting player's fitness after one slot. */
export function recoverFitness(player: Condition, slot: number): number {
  return recoveredFitness(checkedCondition(player), checkedSlot(slot), defaultSettings.fitness);
}

/** The first half of `recoverFitness`: stamina / 10 − fitness / 20. */
export function recoveryBase(player: Condition): number {
  return baseRecovery(checkedCondition(player), defaultSettings.fitness);
}

/** The second half: the base times 6 in slot 1 and 3 in the others, rounded down, at least 1, and up to 99 in all. */
export function applyRecovery(fitness: number, base: number, slot: number): number {
  const [checkedFitness, checkedBase] = [checkedFigure("fitness", fitness), checkedFigure("base", base)];
  return withRecovery(checkedFitness, checkedBase, checkedSlot(slot), defaultSettings.fitness);
}

/** Above £1m, up to a multiple of £250,000; otherwise to the nearest £10,000, half up. */
export function roundOfferAmount(amount: number): number {
  return roundOffer(checkedFigure("amount", amount, [0, Number.MAX_SAFE_INTEGER]), defaultSettings.offers);
}

/** £1m, £23.5m, £750k, £500, -£750k. */
export function shortenFee(amount: number): string {
  return shortFee(checkedFigure("amount", amount));
}

/** From 0 to 1: how busy NPC clubs are in a week of the season. Any week outside a window gives 0. */
export function transferActivityLevel(week: number): number {
  if (!Number.isInteger(week)) throw new RangeError(`week must be a whole number, but is ${show(week)}`);
  return activityLevel(week, defaultSettings.calendar);
}

/** In whole pounds. */
export function playerValue(player: Pick<Player, "overall" | "potential" | "age">): number {
  return value.playerValue(player);
}

/** The going weekly salary. */
export function calculateSalary(player: Pick<Player, "overall" | "age">): number {
  return salary.calculateSalary(player);
}

/** That salary, and more at a club whose team rating is below the player's overall. */
export function calculateExpectedSalary(player: Pick<Player, "overall" | "age">, clubRating: number): number {
  return salary.calculateExpectedSalary(player, clubRating);
}
