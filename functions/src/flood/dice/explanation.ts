import { z } from "zod";
import { formatAmount, sumOf } from "../../core/index.js";
import { byHazard, byHazardSchema, HAZARD_WORDS, HAZARDS, type ByHazard, type Hazard } from "../hazard.js";
import type { Dice } from "../round/round.js";
import { measureTypeOf } from "../scenario/lookUp.js";
import type { MeasureType, Scenario } from "../scenario/schema.js";
import type { Assessment } from "./assessment.js";
import {
  billFor,
  communityLevel,
  damageFrom,
  houseLevel,
  strengthOf,
  type Bill,
  type Protection,
} from "./damage.js";

const hazardSchema = z.object({
  die: z.number(),
  baseProtection: z.number(),
  newsChange: z.number(),
  communityProtection: z.number().describe("baseProtection + newsChange"),
  houseProtection: z
    .number()
    .describe("communityProtection + that of the measures, and any of the house's own"),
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
  savedCost: z.number().describe("How much higher the bill would have been without it"),
  savedPenalty: z.number(),
});

export const explanationSchema = byHazardSchema(hazardSchema).extend({
  measures: z.array(measureSchema).describe("Every protecting measure that was active when the dice fell"),
});
export type Explanation = z.infer<typeof explanationSchema>;

/** What one protecting measure did at a roll. */
export type Saving = Pick<z.infer<typeof measureSchema>, "type" | "consumed" | "savedCost" | "savedPenalty">;

/** What would really have been paid without one measure: any spare one-time measure would have stood in for it. */
export function savingOf(
  scenario: Scenario,
  protection: ByHazard<Protection>,
  type: string,
  dice: Dice,
): Bill {
  const strength = strengthOf(scenario, [{ type }]);
  const { pluvial, fluvial } = byHazard((hazard) => {
    const billAt = (measures: number): Bill =>
      billFor(damageFrom(dice[hazard], { ...protection[hazard], measures }), scenario.parameters[hazard]);
    const { measures } = protection[hazard];
    const [paid, without] = [billAt(measures), billAt(measures - strength[hazard])];
    return { cost: without.cost - paid.cost, penalty: without.penalty - paid.penalty };
  });
  return { cost: pluvial.cost + fluvial.cost, penalty: pluvial.penalty + fluvial.penalty };
}

export const protects = (type: MeasureType): boolean =>
  type.pluvialProtection !== 0 || type.fluvialProtection !== 0;

export function savingsOf(
  scenario: Scenario,
  { protection, measures, consumed }: Pick<Assessment, "protection" | "measures" | "consumed">,
  dice: Dice,
): Saving[] {
  return measures
    .filter(({ type }) => protects(measureTypeOf(scenario, type)))
    .map((measure) => {
      const { cost, penalty } = savingOf(scenario, protection, measure.type, dice);
      return {
        type: measure.type,
        consumed: consumed.includes(measure),
        savedCost: cost,
        savedPenalty: penalty,
      };
    });
}

/** Sets out figures that have been worked out already. */
export function explanationOf(
  scenario: Scenario,
  { protection, damage, bill }: Pick<Assessment, "protection" | "damage" | "bill">,
  dice: Dice,
  savings: readonly Saving[],
): Explanation {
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
  const measures = savings.map(({ type, consumed, savedCost, savedPenalty }) => {
    const { name, pluvialProtection, fluvialProtection } = measureTypeOf(scenario, type);
    return { type, name, pluvialProtection, fluvialProtection, consumed, savedCost, savedPenalty };
  });
  return { ...hazards, measures };
}

/** An owner's bill, step by step. */
export function explain(scenario: Scenario, assessment: Assessment, dice: Dice): Explanation {
  return explanationOf(scenario, assessment, dice, savingsOf(scenario, assessment, dice));
}

const signed = (change: number): string => (change > 0 ? `+${change}` : String(change));

/** "4,000 and 1 satisfaction", or as much of that as is above 0. */
function amounts(cost: number, penalty: number): string {
  const parts = [cost > 0 && formatAmount(cost), penalty > 0 && `${penalty} satisfaction`];
  return parts.filter(Boolean).join(" and ");
}

function sourcesOf(explanation: Explanation, hazard: Hazard): string {
  const { baseProtection, newsChange, communityProtection, houseProtection } = explanation[hazard];
  const ofMeasures = sumOf(explanation.measures, (measure) => measure[`${hazard}Protection`]);
  const changes = [
    { name: "news", change: newsChange },
    { name: "the house itself", change: houseProtection - communityProtection - ofMeasures },
    ...explanation.measures.map((measure) => ({
      name: measure.name,
      change: measure[`${hazard}Protection`],
    })),
  ];
  const named = changes
    .filter(({ change }) => change !== 0)
    .map(({ name, change }) => `${name} ${signed(change)}`);
  return [`community ${baseProtection}`, ...named].join("; ");
}

function outcomeOf({ houseDamage, communityDamage }: Explanation[Hazard], isWater: boolean): string {
  if (houseDamage > 0)
    return `your house took ${houseDamage} ${houseDamage === 1 ? "point" : "points"} of damage`;
  if (!isWater) return communityDamage > 0 ? "the area was hit but your house held" : "nothing was hit";
  return communityDamage > 0 ? "the area flooded but your house stayed dry" : "everything stayed dry";
}

function hazardSentence(explanation: Explanation, hazard: Hazard, names?: ByHazard<string>): string {
  const { die, houseProtection, cost, penalty } = explanation[hazard];
  const roll = `The ${(names ?? HAZARD_WORDS)[hazard]} die showed ${die} against your protection of ${houseProtection}`;
  const bill = amounts(cost, penalty);
  const consequence = bill ? `, which cost you ${bill}` : "";
  return `${roll} (${sourcesOf(explanation, hazard)}): ${outcomeOf(explanation[hazard], !names)}${consequence}.`;
}

function measureSentence({
  name,
  consumed,
  savedCost,
  savedPenalty,
}: Explanation["measures"][number]): string[] {
  const saved = amounts(savedCost, savedPenalty);
  if (consumed) return [`${name}: used up${saved && `, and saved you ${saved}`}.`];
  return saved ? [`${name} saved you ${saved}.`] : [];
}

/** An explanation in plain sentences, for the owner. */
export function storyOf(explanation: Explanation, hazardNames?: ByHazard<string>): string {
  return [
    ...HAZARDS.map((hazard) => hazardSentence(explanation, hazard, hazardNames)),
    ...explanation.measures.flatMap(measureSentence),
  ].join(" ");
}
