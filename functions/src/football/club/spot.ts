import type { Random } from "../../core/index.js";

/**
 * Every club and player has a fixed, random spot on one line. A stretch of the line is a shard of clubs or a fair
 * sample of players, so neither needs a list of everyone, nor a counter that all foundings would fight over.
 */
export const SPOTS = 2 ** 40;

export function drawSpot(random: Random): number {
  return Math.floor(random.fraction() * SPOTS);
}

/** The spots of one shard: from `from`, up to but not including `to`. */
export function stretchOf(shard: number, shards: number): { from: number; to: number } {
  const width = Math.ceil(SPOTS / shards);
  return { from: shard * width, to: (shard + 1) * width };
}
