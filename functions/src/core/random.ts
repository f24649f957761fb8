import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { sumOf } from "./money.js";
import { required } from "./result.js";

export interface Random {
  /** In [0, 1). */
  fraction(): number;
  /** Both ends included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  normal(mean: number, deviation: number): number;
  pick<T>(items: readonly T[]): T;
  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T;
  shuffle<T>(items: readonly T[]): T[];
}

type Purpose = readonly (string | number)[];

function digest(seed: string, purpose: Purpose): Uint8Array {
  return sha256(utf8ToBytes(JSON.stringify([seed, ...purpose])));
}

/**
 * The draws for one purpose, such as `randomFor(seed, "brand", round, producer)`. Hashing makes a retry draw
 * the same, keeps purposes independent, and spares the generator the small seeds that it mixes poorly.
 */
export function randomFor(seed: string, ...purpose: Purpose): Random {
  const words = new DataView(digest(seed, purpose).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => words.getInt32(offset)));
  const fraction = (): number => uniformFloat64(generator);
  const int = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    fraction,
    int,
    chance: (probability) => fraction() < probability,
    normal: (mean, deviation) =>
      mean + deviation * Math.sqrt(-2 * Math.log(1 - fraction())) * Math.cos(2 * Math.PI * fraction()),
    pick: (items) => required(items[int(0, Math.max(items.length - 1, 0))], "item to pick"),
    weighted(items, weightOf) {
      let left = fraction() * sumOf(items, weightOf);
      return required(items.find((item) => (left -= weightOf(item)) < 0) ?? items.at(-1), "item to draw");
    },
    shuffle: (items) =>
      items
        .map((item) => ({ item, key: fraction() }))
        .sort((a, b) => a.key - b.key)
        .map(({ item }) => item),
  };
}

/** 32 signs, without the I, O, 0 and 1 that people confuse. */
const CODE_SIGNS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

/** A code or id of up to 32 signs that reveals nothing of the seed, and cannot be guessed without it. */
export function codeFor(length: number, seed: string, ...purpose: Purpose): string {
  return Array.from(digest(seed, purpose).slice(0, length), (byte) => CODE_SIGNS.charAt(byte % 32)).join("");
}
