import { z } from "zod";
import type { HazardParameters } from "../scenario/schema.js";
import { communityLevel, houseLevel, type Protection } from "./protection.js";

/** How far the water rose over each protection. Above 0 is a flood. */
export const damageSchema = z.object({ community: z.number(), house: z.number() });
export type Damage = Readonly<z.infer<typeof damageSchema>>;

export const billSchema = z.object({ cost: z.number(), penalty: z.number() });
export type Bill = Readonly<z.infer<typeof billSchema>>;

export function damageFrom(die: number, protection: Protection): Damage {
  return {
    community: Math.max(die - communityLevel(protection), 0),
    house: Math.max(die - houseLevel(protection), 0),
  };
}

export function billFor(damage: Damage, rates: HazardParameters): Bill {
  const forArea = damage.community > 0 ? rates.penaltyAreaFlooded : 0;
  if (damage.house === 0) return { cost: 0, penalty: forArea };
  return {
    cost: rates.repairCostFixed + rates.repairCostPerPoint * damage.house,
    penalty: forArea + rates.penaltyHouseFlooded + rates.penaltyPerPoint * damage.house,
  };
}
