import { z } from "zod";
import { houseStrength } from "../../dice/damage.js";
import { riskSchema } from "../../dice/risk.js";
import { ownerOf, type Board } from "../../round/board.js";
import { isOnMarket, isReleased } from "../../round/market.js";
import { isActive } from "../../round/measures.js";
import type { Measure } from "../../round/round.js";
import { communityOf, measureTypeOf, planOf } from "../../scenario/lookUp.js";
import type { HousePlan } from "../../scenario/schema.js";
import type { HouseFigures } from "../figures.js";

export const shownMeasureSchema = z.object({
  type: z.string(),
  name: z.string(),
  boughtInRound: z.number(),
  consumedInRound: z.number().nullable(),
});

export function showMeasure(board: Board, measure: Measure): z.infer<typeof shownMeasureSchema> {
  const { type, boughtInRound, consumedInRound } = measure;
  return { type, name: measureTypeOf(board.scenario, type).name, boughtInRound, consumedInRound };
}

const lastRound = z.number().nullable();

export const houseGroupSchema = z.object({
  code: z.string(),
  name: z.string().optional().describe("If the scenario gives it one"),
  community: z.string(),
  communityName: z.string(),
  rating: z.number(),
  status: z.enum(["unreleased", "onMarket", "owned", "offMarket"]),
  owner: z.string().nullable().describe("A seat"),
  pluvialBaseProtection: z.number().describe("The community's, without news"),
  fluvialBaseProtection: z.number(),
  pluvialCommunityDelta: z.number().describe("What the news so far adds"),
  fluvialCommunityDelta: z.number(),
  pluvialHouseProtection: z.number().describe("What the house itself and its own active measures add"),
  fluvialHouseProtection: z.number(),
  lastRoundCommPluvial: lastRound.describe("When rain last flooded the community"),
  lastRoundCommFluvial: lastRound,
  lastRoundHousePluvial: lastRound.describe("When rain last flooded the house"),
  lastRoundHouseFluvial: lastRound,
  measures: z.array(shownMeasureSchema).describe("The house's own, consumed ones included"),
  originalPrice: z.number(),
  lastSoldPrice: z.number().nullable(),
  damageReduction: z.number(),
  marketValue: z.number(),
});
export type HouseGroup = z.infer<typeof houseGroupSchema>;

function statusOf(board: Board, plan: HousePlan): HouseGroup["status"] {
  if (!isReleased(plan, board.round)) return "unreleased";
  if (ownerOf(board, plan.code)) return "owned";
  return isOnMarket(board, plan.code) ? "onMarket" : "offMarket";
}

export function houseGroupView(
  board: Board,
  { house, owner, marketValue, protection }: HouseFigures,
): HouseGroup {
  const plan = planOf(board.scenario, house.code);
  const { code, community, rating } = plan;
  const { pluvial, fluvial } = protection;
  const measures = board.measures.filter((measure) => measure.house === code);
  const own = houseStrength(
    board.scenario,
    code,
    measures.filter((measure) => isActive(board, measure)),
  );
  return {
    code,
    ...(plan.name && { name: plan.name }),
    community,
    communityName: communityOf(board.scenario, community).name,
    rating,
    status: statusOf(board, plan),
    owner,
    pluvialBaseProtection: pluvial.base,
    fluvialBaseProtection: fluvial.base,
    pluvialCommunityDelta: pluvial.news,
    fluvialCommunityDelta: fluvial.news,
    pluvialHouseProtection: own.pluvial,
    fluvialHouseProtection: own.fluvial,
    lastRoundCommPluvial: house.lastFlood.community.pluvial,
    lastRoundCommFluvial: house.lastFlood.community.fluvial,
    lastRoundHousePluvial: house.lastFlood.house.pluvial,
    lastRoundHouseFluvial: house.lastFlood.house.fluvial,
    measures: measures.map((measure) => showMeasure(board, measure)),
    originalPrice: plan.price,
    lastSoldPrice: house.lastSoldPrice,
    damageReduction: house.damageReduction,
    marketValue,
  };
}

export type HouseRisk = z.infer<typeof houseRiskSchema>;

export const houseRiskSchema = riskSchema.extend({
  round: z.number(),
  code: z.string(),
  owner: z.string().nullable().describe("A seat, whose personal measures count too"),
});
