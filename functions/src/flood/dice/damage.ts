import { z } from "zod";
import { sumOf } from "../../core/index.js";
import { byHazard, type ByHazard } from "../hazard.js";
import type { Board } from "../round/board.js";
import { measuresProtecting } from "../round/measures.js";
import { communityOf, effectsOn, measureTypeOf, planOf, totalOf } from "../scenario/lookUp.js";
import type { HazardParameters, Scenario } from "../scenario/schema.js";

/** Where a house's protection against one hazard comes from. */
export const protectionPartsSchema = z.object({
  base: z.number(),
  news: z.number(),
  /** All that the house adds: its measures, its owner's, and what it has of its own. */
  measures: z.number(),
});
export type Protection = Readonly<z.infer<typeof protectionPartsSchema>>;

export const communityLevel = ({ base, news }: Protection): number => base + news;
export const houseLevel = ({ base, news, measures }: Protection): number => base + news + measures;

export function strengthOf(scenario: Scenario, measures: readonly { type: string }[]): ByHazard<number> {
  const types = measures.map(({ type }) => measureTypeOf(scenario, type));
  return {
    pluvial: sumOf(types, (type) => type.pluvialProtection),
    fluvial: sumOf(types, (type) => type.fluvialProtection),
  };
}

/** A community's protection in a round, with what a house adds. */
export function protectionIn(
  { scenario, round }: Board,
  community: string,
  added?: ByHazard<number>,
): ByHazard<Protection> {
  const effects = effectsOn(scenario, round, community);
  return byHazard((hazard) => ({
    base: communityOf(scenario, community)[`${hazard}Protection`],
    news: totalOf(effects, `${hazard}ProtectionChange`),
    measures: added?.[hazard] ?? 0,
  }));
}

/** What a house adds to its community's protection, with these measures. */
export function houseStrength(
  scenario: Scenario,
  code: string,
  measures: readonly { type: string }[],
): ByHazard<number> {
  const [plan, strength] = [planOf(scenario, code), strengthOf(scenario, measures)];
  return byHazard((hazard) => (plan[`${hazard}Protection`] ?? 0) + strength[hazard]);
}

export function protectionOf(
  board: Board,
  code: string,
  measures = measuresProtecting(board, code),
): ByHazard<Protection> {
  return protectionIn(
    board,
    planOf(board.scenario, code).community,
    houseStrength(board.scenario, code, measures),
  );
}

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
