import { z } from "zod";
import { compareText, required, sumOf } from "../../../core/index.js";
import { houseLevel } from "../../dice/damage.js";
import { HAZARDS } from "../../hazard.js";
import type { Board } from "../../round/board.js";
import { isReleased } from "../../round/market.js";
import { inhabitantsOf } from "../../round/residence.js";
import { diceSchema, type Dice } from "../../round/round.js";
import { houseResultSchema } from "../../settlement/settle.js";
import { planOf } from "../../scenario/lookUp.js";
import { waterSchema } from "../figures.js";
import type { Table } from "../state.js";

const totalsSchema = z.object({
  housesFlooded: z.number().describe("Of those with an owner"),
  costPluvialDamage: z.number(),
  costFluvialDamage: z.number(),
  satisfactionPluvialPenalty: z.number(),
  satisfactionFluvialPenalty: z.number(),
});

const reportSchema = totalsSchema.extend({
  communities: z.array(
    z.object({ id: z.string(), name: z.string(), inhabitants: z.number(), ...waterSchema.shape }),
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

export function diceDocument(dice: Dice | null): Omit<GroupRound, "round" | "report"> {
  return {
    pluvialFloodIntensity: dice?.pluvial ?? null,
    fluvialFloodIntensity: dice?.fluvial ?? null,
    appliedDice: dice,
  };
}

function reportOf({ scenario, figures }: Table, closing: Board): GroupRound["report"] {
  const owned = figures.houses.flatMap(({ owner, flood }) => (owner !== null && flood ? flood : []));
  return {
    housesFlooded: owned.filter(({ damage }) => HAZARDS.some((hazard) => damage[hazard].house > 0)).length,
    costPluvialDamage: sumOf(owned, ({ bill }) => bill.pluvial.cost),
    costFluvialDamage: sumOf(owned, ({ bill }) => bill.fluvial.cost),
    satisfactionPluvialPenalty: sumOf(owned, ({ bill }) => bill.pluvial.penalty),
    satisfactionFluvialPenalty: sumOf(owned, ({ bill }) => bill.fluvial.penalty),
    communities: scenario.communities.map(({ id, name }, i) => ({
      id,
      name,
      inhabitants: inhabitantsOf(closing, id),
      ...required(figures.water[i], "water"),
    })),
  };
}

export function groupRoundView(table: Table, closing: Board): GroupRound {
  const { number: round, dice } = table.round;
  return { round, ...diceDocument(dice), report: dice && reportOf(table, closing) };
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

export type HouseRound = z.infer<typeof houseRoundSchema>;

export function houseRoundView({ scenario, round, figures }: Table, closing: Board): HouseRound {
  const consumed = closing.measures.filter(({ consumedInRound }) => consumedInRound === round.number);
  const houses = figures.houses.map(
    ({ house: { code, damageReduction }, owner, marketValue, protection, flood }) => ({
      code,
      damageReduction,
      marketValue,
      consumedMeasures: consumed
        .filter(({ house, seat }) => house === code || (owner !== null && seat === owner))
        .map(({ type }) => type)
        .sort(compareText),
      released: isReleased(planOf(scenario, code), round.number),
      owner,
      pluvialProtection: houseLevel(protection.pluvial),
      fluvialProtection: houseLevel(protection.fluvial),
      pluvialDamage: flood?.damage.pluvial.house ?? 0,
      fluvialDamage: flood?.damage.fluvial.house ?? 0,
    }),
  );
  return { round: round.number, houses };
}
