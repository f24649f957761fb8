import type { Random } from "../../core/index.js";

/**
 * Every club and player has a fixed, random shard key, stored as `spot`. A range of keys is a shard of clubs or a
 * fair sample of players, so neither needs a list of everyone, nor a counter that all foundings would fight over.
 */
const SHARD_KEYS = 2 ** 40;

export function drawShardKey(random: Random): number {
  return Math.floor(random.fraction() * SHARD_KEYS);
}

/** The keys of one shard: from `from`, up to but not including `to`. */
export function shardRange(shard: number, shards: number): { from: number; to: number } {
  const width = Math.ceil(SHARD_KEYS / shards);
  return { from: shard * width, to: (shard + 1) * width };
}
