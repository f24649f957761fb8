import { z } from "zod";
import { byHazard, byHazardSchema, type ByHazard } from "../hazard.js";
import { ownerOf, type Board } from "../round/board.js";
import { measurePrice, measuresProtecting } from "../round/measures.js";
import type { HazardParameters, Parameters } from "../scenario/schema.js";
import { communityLevel, houseLevel, protectionOf, type Protection } from "./damage.js";

export const outlookSchema = z.object({
  floodChance: z.number().describe("From 0 to 1: that water enters the house"),
  expectedCost: z.number(),
  expectedPenalty: z.number(),
});
export type Outlook = z.infer<typeof outlookSchema>;

export const riskSchema = outlookSchema.extend({
  ...byHazardSchema(outlookSchema).shape,
  measures: z
    .array(
      z.object({
        type: z.string(),
        price: z.number().nullable().describe("For the owner; null for a house without one"),
        floodChanceChange: z.number(),
        expectedCostChange: z.number(),
        expectedPenaltyChange: z.number(),
      }),
    )
    .describe("What each measure that is not yet active would change by itself; below 0 is a gain"),
});
export type Risk = z.infer<typeof riskSchema>;

/** How many faces of a die are above a level, and by how many points in all. */
function facesAbove(level: number, sides: number): { count: number; points: number } {
  const lowest = Math.max(level + 1, 1);
  const count = Math.max(sides - lowest + 1, 0);
  return { count, points: count * ((lowest + sides) / 2 - level) };
}

/** The bill of `billFor`, summed over the faces of one die. */
function hazardOutlook(protection: Protection, rates: HazardParameters): Outlook {
  const sides = rates.dieSides;
  const area = facesAbove(communityLevel(protection), sides);
  const house = facesAbove(houseLevel(protection), sides);
  const cost = house.count * rates.repairCostFixed + house.points * rates.repairCostPerPoint;
  const penalty =
    area.count * rates.penaltyAreaFlooded +
    house.count * rates.penaltyHouseFlooded +
    house.points * rates.penaltyPerPoint;
  return { floodChance: house.count / sides, expectedCost: cost / sides, expectedPenalty: penalty / sides };
}

/** The dice are independent and each has its own bill, so the mean over all pairs is the sum of two means. */
export function outlookWith(
  protection: ByHazard<Protection>,
  parameters: Parameters,
): Omit<Risk, "measures"> {
  const { pluvial, fluvial } = byHazard((hazard) => hazardOutlook(protection[hazard], parameters[hazard]));
  return {
    floodChance: 1 - (1 - pluvial.floodChance) * (1 - fluvial.floodChance),
    expectedCost: pluvial.expectedCost + fluvial.expectedCost,
    expectedPenalty: pluvial.expectedPenalty + fluvial.expectedPenalty,
    pluvial,
    fluvial,
  };
}

/** The chance and the expected bill alone, without what measures would change. */
export function outlookOf(board: Board, code: string): Outlook {
  const { pluvial, fluvial, ...both } = outlookWith(protectionOf(board, code), board.scenario.parameters);
  return both;
}

/** The exact risk of a house in the board's round. Without an owner, the bill is the one a buyer would face. */
export function riskOf(board: Board, code: string): Risk {
  const { scenario } = board;
  const owner = ownerOf(board, code);
  const active = measuresProtecting(board, code);
  const protection = protectionOf(board, code, active);
  const now = outlookWith(protection, scenario.parameters);
  const activeTypes = new Set(active.map(({ type }) => type));
  const onSale = scenario.measureTypes.filter(({ id }) => !activeTypes.has(id));
  const measures = onSale.map((type) => {
    const improved = {
      pluvial: { ...protection.pluvial, measures: protection.pluvial.measures + type.pluvialProtection },
      fluvial: { ...protection.fluvial, measures: protection.fluvial.measures + type.fluvialProtection },
    };
    const then = outlookWith(improved, scenario.parameters);
    return {
      type: type.id,
      price: owner ? measurePrice(scenario, type, code, owner) : null,
      floodChanceChange: then.floodChance - now.floodChance,
      expectedCostChange: then.expectedCost - now.expectedCost,
      expectedPenaltyChange: then.expectedPenalty - now.expectedPenalty,
    };
  });
  return { measures, ...now };
}
