import { required, type Random } from "../../core/index.js";
import { apportion } from "./apportion.js";
import { clamp } from "./rating.js";
import { AGE_GROUPS } from "./realPlayers.js";

export type AgeGroup = (typeof AGE_GROUPS)[number];

const YOUNGEST = Math.min(...AGE_GROUPS.map((group) => group.age));

/** Real players of this age, or of the nearest age that the data has. */
export function ageGroup(age: number): AgeGroup {
  return required(AGE_GROUPS[clamp(age - YOUNGEST, 0, AGE_GROUPS.length - 1)], `figures for age ${age}`);
}

export function drawAge(random: Random): number {
  return random.weighted(AGE_GROUPS, (group) => group.share).age;
}

/** Ages for a whole squad, in no order, with its due of youngsters and veterans. */
export function drawAges(random: Random, count: number): number[] {
  return random.shuffle(apportion(random, count, AGE_GROUPS, (group) => group.share)).map(({ age }) => age);
}

const OLDEST_YOUTH = 21;

/** Each age's share of newcomers is how many more real players have that age than the one before. */
const NEWCOMERS = AGE_GROUPS.filter(({ age }) => age <= OLDEST_YOUTH).map(({ age, share }, index) => ({
  age,
  share: share - (AGE_GROUPS[index - 1]?.share ?? 0),
}));

export function drawYouthAge(random: Random): number {
  return random.weighted(NEWCOMERS, (group) => group.share).age;
}
