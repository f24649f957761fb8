import { randomFor, type Random } from "../../core/index.js";
import { ageGroup } from "./age.js";
import type { Player } from "./player.js";
import { clamp, HIGHEST_RATING, toRating } from "./rating.js";
import { POTENTIAL_BANDS, REAL_POTENTIAL } from "./realPlayers.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";

const BAND_WIDTH = 5;

/** Age and the width of the bands each add spread of their own, which this takes back out. */
const BAND_SCALE = 0.94;

/** Points of potential above or below what is usual for a player's age. */
const TALENTS = POTENTIAL_BANDS.flatMap(({ from, share }) =>
  Array.from({ length: BAND_WIDTH }, (_, step) => ({
    points: (from + step - REAL_POTENTIAL.mean) * BAND_SCALE,
    share,
  })),
);

/** Where a player comes from: how far its talent is above the world's, and its share of the world's spread. */
export interface TalentPool {
  readonly lift: number;
  readonly spread: number;
}

export const WHOLE_WORLD: TalentPool = { lift: 0, spread: 1 };

/** A draw weighted as real potentials are. With a minimum, only the part of the range that reaches it is drawn. */
export function drawPotential(random: Random, age: number, pool: TalentPool, minimum = 0): number {
  const usual = ageGroup(age).potential + pool.lift;
  const potentialOf = (talent: { points: number }): number => usual + talent.points * pool.spread;
  const talents = minimum > 0 ? TALENTS.filter((talent) => potentialOf(talent) >= minimum) : TALENTS;
  if (talents.length === 0) return toRating(Math.ceil(minimum));
  const drawn = potentialOf(random.weighted(talents, (talent) => talent.share));
  return clamp(roundByChance(random, drawn), Math.max(1, Math.ceil(minimum)), HIGHEST_RATING);
}

/** A player's overall is below his potential by a gap that closes with age. Greater talents have more to come. */
export function drawOverall(random: Random, age: number, potential: number): number {
  const group = ageGroup(age);
  const talent = (potential - group.potential) / REAL_POTENTIAL.spread;
  const link = group.gapSpread / REAL_POTENTIAL.spread;
  const gap = group.gap + group.gapSpread * random.normal(link * talent, Math.sqrt(1 - link ** 2));
  return toRating(potential - Math.max(0, gap));
}

/** 1.3 becomes 2 three times in ten, and otherwise 1, so that small amounts are not rounded away. */
export function roundByChance(random: Random, amount: number): number {
  return Math.floor(amount + random.fraction());
}

/**
 * The potential that everyone is shown. The scouts' error is drawn from the world's secret seed, once for a player's
 * whole life and the same for every club, so no number of looks averages it away. Their report is weighed against
 * what is usual at his age, by how much each can be trusted; so a high estimate is not mostly a high error.
 */
export function scoutedPotential(
  seed: string,
  { id, age, overall, potential }: Pick<Player, "id" | "age" | "overall" | "potential">,
  { scouting }: PlayerSettings = defaultPlayerSettings,
): number {
  const { gap: usualGap, gapSpread } = ageGroup(age);
  if (gapSpread === 0) return overall;
  const reportedGap = potential - overall + randomFor(seed, "scouting", id).normal(0, scouting.error);
  const trust = gapSpread ** 2 / (gapSpread ** 2 + scouting.error ** 2);
  return toRating(overall + Math.max(0, usualGap + trust * (reportedGap - usualGap)));
}
