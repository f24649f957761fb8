import { z } from "zod";
import { compareText } from "../../core/index.js";
import type { Assessment } from "../dice/assessment.js";
import { marketValueOf } from "../dice/value.js";
import { houseAt, playerAt } from "./board.js";
import type { Player } from "./position.js";
import type { Settlement } from "./settle.js";

export const playerResultSchema = z.object({
  round: z.number(),
  seat: z.string(),
  house: z.string().nullable(),
  costPluvialDamage: z.number(),
  costFluvialDamage: z.number(),
  satisfactionPluvialPenalty: z.number(),
  satisfactionFluvialPenalty: z.number(),
  spendableIncome: z.number().describe("The player's money"),
  personalSatisfaction: z.number(),
  mortgageLeft: z.number(),
});
export type PlayerResult = z.infer<typeof playerResultSchema>;

export const houseResultSchema = z.object({
  code: z.string(),
  damageReduction: z.number(),
  marketValue: z.number(),
  consumedMeasures: z.array(z.string()).describe("The type ids, sorted; its owner's personal ones included"),
});
export type HouseResult = z.infer<typeof houseResultSchema>;

export function resultOf(round: number, player: Player, bill: Assessment["bill"] | undefined): PlayerResult {
  const { seat, house, money, satisfaction, mortgageLeft } = player;
  return {
    round,
    seat,
    house,
    costPluvialDamage: bill?.pluvial.cost ?? 0,
    costFluvialDamage: bill?.fluvial.cost ?? 0,
    satisfactionPluvialPenalty: bill?.pluvial.penalty ?? 0,
    satisfactionFluvialPenalty: bill?.fluvial.penalty ?? 0,
    spendableIncome: money,
    personalSatisfaction: satisfaction,
    mortgageLeft,
  };
}

export function playerResult(settlement: Settlement, seat: string): PlayerResult {
  const bill = settlement.assessments.find(({ owner }) => owner === seat)?.bill;
  return resultOf(settlement.round, playerAt(settlement, seat), bill);
}

export function houseResult(settlement: Settlement, { code, consumed }: Assessment): HouseResult {
  const house = houseAt(settlement, code);
  return {
    code,
    damageReduction: house.damageReduction,
    marketValue: marketValueOf(settlement.scenario, house),
    consumedMeasures: consumed.map(({ type }) => type).sort(compareText),
  };
}
