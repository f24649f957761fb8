import { z } from "zod";
import { sumOf } from "../../../core/index.js";
import type { Assessment } from "../../dice/assessment.js";
import { damageFrom } from "../../dice/damage.js";
import { communityLevel, houseLevel, protectionIn } from "../../dice/protection.js";
import { byHazard, byHazardSchema, HAZARDS } from "../../hazard.js";
import { isReleased } from "../../round/market.js";
import { inhabitantsOf } from "../../round/residence.js";
import { houseResult, houseResultSchema } from "../../round/results.js";
import { diceSchema, type Dice } from "../../round/round.js";
import type { Settlement } from "../../round/settle.js";
import { planOf } from "../../scenario/lookUp.js";
import { diceDocument } from "../diceFields.js";

const totalsSchema = z.object({
  housesFlooded: z.number().describe("Of those with an owner"),
  costPluvialDamage: z.number(),
  costFluvialDamage: z.number(),
  satisfactionPluvialPenalty: z.number(),
  satisfactionFluvialPenalty: z.number(),
});

const levels = byHazardSchema(z.object({ protection: z.number(), damage: z.number() }));

const reportSchema = totalsSchema.extend({
  communities: z.array(
    z.object({ id: z.string(), name: z.string(), inhabitants: z.number(), ...levels.shape }),
  ),
});

export const groupRoundSchema = z.object({
  round: z.number(),
  pluvialFloodIntensity: z.number().nullable().describe("The rain die. The facilitator writes both at once"),
  fluvialFloodIntensity: z.number().nullable().describe("The river die"),
  appliedDice: diceSchema.nullable().describe("The dice that every other document reflects"),
  report: reportSchema.nullable().describe("Its totals are the sums of this round's playerRounds"),
});
export type GroupRound = z.infer<typeof groupRoundSchema>;

function totalsOf(assessments: readonly Assessment[]): z.infer<typeof totalsSchema> {
  const owned = assessments.filter(({ owner }) => owner !== null);
  return {
    housesFlooded: owned.filter(({ damage }) => HAZARDS.some((hazard) => damage[hazard].house > 0)).length,
    costPluvialDamage: sumOf(owned, ({ bill }) => bill.pluvial.cost),
    costFluvialDamage: sumOf(owned, ({ bill }) => bill.fluvial.cost),
    satisfactionPluvialPenalty: sumOf(owned, ({ bill }) => bill.pluvial.penalty),
    satisfactionFluvialPenalty: sumOf(owned, ({ bill }) => bill.fluvial.penalty),
  };
}

function reportOf(settlement: Settlement, dice: Dice): GroupRound["report"] {
  const communities = settlement.scenario.communities.map(({ id, name }) => {
    const protection = protectionIn(settlement, id);
    const water = byHazard((hazard) => ({
      protection: communityLevel(protection[hazard]),
      damage: damageFrom(dice[hazard], protection[hazard]).community,
    }));
    return { id, name, inhabitants: inhabitantsOf(settlement, id), ...water };
  });
  return { ...totalsOf(settlement.assessments), communities };
}

export function groupRoundView(settlement: Settlement): GroupRound {
  const { round, dice } = settlement;
  return { round, ...diceDocument(dice), report: dice && reportOf(settlement, dice) };
}

export const houseRoundSchema = z.object({
  round: z.number(),
  houses: z.array(
    houseResultSchema.extend({
      released: z.boolean(),
      owner: z.string().nullable(),
      pluvialProtection: z.number().describe("In all: community, news and measures"),
      fluvialProtection: z.number(),
      pluvialDamage: z.number(),
      fluvialDamage: z.number(),
    }),
  ),
});

export function houseRoundView(settlement: Settlement): z.infer<typeof houseRoundSchema> {
  const { scenario, round } = settlement;
  const houses = settlement.assessments.map((assessment) => ({
    ...houseResult(settlement, assessment),
    released: isReleased(planOf(scenario, assessment.code), round),
    owner: assessment.owner,
    pluvialProtection: houseLevel(assessment.protection.pluvial),
    fluvialProtection: houseLevel(assessment.protection.fluvial),
    pluvialDamage: assessment.damage.pluvial.house,
    fluvialDamage: assessment.damage.fluvial.house,
  }));
  return { round, houses };
}
