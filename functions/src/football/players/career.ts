import type { Random } from "../../core/index.js";
import { ageGroup } from "./age.js";
import { skillsAfter } from "./attributes.js";
import type { Player } from "./player.js";
import { roundByChance } from "./potential.js";
import { toRating } from "./rating.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";
import { USUAL_ABILITY } from "./usualStaff.js";

/** The share of the gap to his potential that a real player closes between this age and the next. */
function paceAt(age: number): number {
  const { age: nearest, gap } = ageGroup(age);
  return gap === 0 ? 1 : 1 - ageGroup(nearest + 1).gap / gap;
}

/**
 * The player a season later: a year older, and grown towards his potential or in decline. `coaching` is from
 * `coachingFor`. Fields that a club added to the player are kept.
 */
export function developPlayer<P extends Player>(
  random: Random,
  player: P,
  coaching: number,
  { development }: PlayerSettings = defaultPlayerSettings,
): P {
  const age = player.age + 1;
  const edge = (coaching - USUAL_ABILITY) * development.coachEffect;
  const withLuck = (points: number): number =>
    roundByChance(random, Math.max(0, points * random.normal(1, development.luck)));

  const gap = player.potential - player.overall;
  const closing = gap * paceAt(player.age);
  const fading = age >= development.fadeAge ? closing * development.fadeShare : 0;
  const growth = Math.min(gap, withLuck((closing - fading) * (1 + edge)));
  const decline = withLuck(Math.max(0, age - development.declineAge) * development.decline * (1 - edge));

  const overall = toRating(player.overall + growth - decline);
  const gapLeft = ageGroup(age).gap === 0 ? 0 : Math.max(0, gap - growth - roundByChance(random, fading));
  return { ...player, age, overall, potential: overall + gapLeft, ...skillsAfter(player, { age, overall }) };
}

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
