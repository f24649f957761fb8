import { percentOf, sumOf } from "../../core/index.js";
import type { House } from "../round/round.js";
import { effectsOn, planOf } from "../scenario/lookUp.js";
import type { Discount, Scenario } from "../scenario/schema.js";

function basePriceOf(scenario: Scenario, house: House): number {
  return house.lastSoldPrice ?? planOf(scenario, house.code).price;
}

/** The reduction of the last roll stays through a sale, but never takes a value below 0. */
export function marketValueOf(scenario: Scenario, house: House): number {
  return Math.max(basePriceOf(scenario, house) - house.damageReduction, 0);
}

function amountOf(discount: Discount, house: House, round: number, basePrice: number): number {
  const floods = discount.hazards.flatMap((hazard) => house.lastFlood[discount.scope][hazard] ?? []);
  if (floods.length === 0) return 0;
  const amount = discount.amounts[round - Math.max(...floods)] ?? 0;
  return discount.unit === "percent" ? percentOf(basePrice, amount) : amount;
}

/** What the discounts in force take off a house, given its floods up to and including this round's. */
export function damageReductionOf(scenario: Scenario, round: number, house: House): number {
  const basePrice = basePriceOf(scenario, house);
  const effects = effectsOn(scenario, round, planOf(scenario, house.code).community);
  const total = sumOf(effects, ({ discount }) =>
    discount ? amountOf(discount, house, round, basePrice) : 0,
  );
  return Math.min(total, basePrice);
}
