import { z } from "zod";
import { sumOf } from "../../core/index.js";
import { byHazard, byHazardSchema, HAZARDS } from "../hazard.js";
import type { Measure } from "../round/position.js";
import type { Dice } from "../round/round.js";
import { measureTypeOf } from "../scenario/lookUp.js";
import type { Scenario } from "../scenario/schema.js";
import type { Assessment } from "./assessment.js";
import { billFor, damageFrom, type Bill } from "./damage.js";
import { communityLevel, houseLevel, strengthOf } from "./protection.js";

const hazardSchema = z.object({
  die: z.number(),
  baseProtection: z.number(),
  newsChange: z.number(),
  communityProtection: z.number().describe("baseProtection + newsChange"),
  houseProtection: z.number().describe("communityProtection + that of the measures"),
  communityDamage: z.number(),
  houseDamage: z.number(),
  cost: z.number(),
  penalty: z.number(),
});

const measureSchema = z.object({
  type: z.string(),
  name: z.string(),
  pluvialProtection: z.number(),
  fluvialProtection: z.number(),
  consumed: z.boolean(),
  savedCost: z
    .number()
    .describe("How much higher the bill would be without it, spare one-time measures aside"),
  savedPenalty: z.number(),
});

export const explanationSchema = byHazardSchema(hazardSchema).extend({
  measures: z.array(measureSchema).describe("Every protecting measure that was active when the dice fell"),
});
export type Explanation = z.infer<typeof explanationSchema>;

function billWith(scenario: Scenario, { protection }: Assessment, dice: Dice, measures: Measure[]): Bill {
  const strength = strengthOf(scenario, measures);
  const bills = HAZARDS.map((hazard) => {
    const damage = damageFrom(dice[hazard], { ...protection[hazard], measures: strength[hazard] });
    return billFor(damage, scenario.parameters[hazard]);
  });
  return { cost: sumOf(bills, (bill) => bill.cost), penalty: sumOf(bills, (bill) => bill.penalty) };
}

function explainMeasures(scenario: Scenario, assessment: Assessment, dice: Dice): Explanation["measures"] {
  const { measures, consumed } = assessment;
  // Spare sandbags are left out, or those that held the water would seem to have saved nothing.
  const inUse = measures.filter(
    (measure) => consumed.includes(measure) || measureTypeOf(scenario, measure.type).lasts !== "untilUsed",
  );
  const bill = billWith(scenario, assessment, dice, inUse);
  return measures.flatMap((measure) => {
    const { name, pluvialProtection, fluvialProtection } = measureTypeOf(scenario, measure.type);
    if (pluvialProtection === 0 && fluvialProtection === 0) return [];
    const others = inUse.filter((other) => other !== measure);
    const without = billWith(scenario, assessment, dice, others);
    return {
      type: measure.type,
      name,
      pluvialProtection,
      fluvialProtection,
      consumed: consumed.includes(measure),
      savedCost: without.cost - bill.cost,
      savedPenalty: without.penalty - bill.penalty,
    };
  });
}

/** An owner's bill, step by step. */
export function explain(scenario: Scenario, assessment: Assessment, dice: Dice): Explanation {
  const { protection, damage, bill } = assessment;
  const hazards = byHazard((hazard) => ({
    die: dice[hazard],
    baseProtection: protection[hazard].base,
    newsChange: protection[hazard].news,
    communityProtection: communityLevel(protection[hazard]),
    houseProtection: houseLevel(protection[hazard]),
    communityDamage: damage[hazard].community,
    houseDamage: damage[hazard].house,
    ...bill[hazard],
  }));
  return { ...hazards, measures: explainMeasures(scenario, assessment, dice) };
}
