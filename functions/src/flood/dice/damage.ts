import type { HazardParameters } from "../scenario/schema.js";
import { communityLevel, houseLevel, type Protection } from "./protection.js";

/** How far the water rose over each protection. Above 0 is a flood. */
export interface Damage {
  readonly community: number;
  readonly house: number;
}

export interface Bill {
  readonly cost: number;
  readonly penalty: number;
}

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
