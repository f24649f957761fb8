import type { Random } from "../../core/index.js";
import { ageGroup } from "./age.js";
import type { Player } from "./player.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";

type Veteran = Pick<Player, "age" | "overall">;

/** The chance of leaving the game on reaching this age. Weaker players leave sooner. */
export function retirementChance(
  { age, overall }: Veteran,
  { retirement }: PlayerSettings = defaultPlayerSettings,
): number {
  if (age >= retirement.lastAge) return 1;
  if (age < retirement.firstAge) return 0;
  const { potential, gap } = ageGroup(age);
  const forAge = retirement.firstChance * retirement.yearlyFactor ** (age - retirement.firstAge);
  return Math.min(1, forAge * Math.exp(-retirement.perOverall * (overall - (potential - gap))));
}

/** Draw this once a season, after `developPlayer` has added the year. */
export function retires(random: Random, player: Veteran, settings?: PlayerSettings): boolean {
  return random.chance(retirementChance(player, settings));
}
