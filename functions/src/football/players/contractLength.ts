import { required, type Random } from "../../core/index.js";
import type { Player } from "./player.js";
import { clamp } from "./rating.js";
import { SEASONS_LEFT } from "./realPlayers.js";
import { defaultPlayerSettings, type PlayerSettings } from "./settings.js";

/** Seasons in a new contract: more for the young, and one more for a star. */
export function contractLength(
  { age, overall }: Pick<Player, "age" | "overall">,
  { contract }: PlayerSettings = defaultPlayerSettings,
): number {
  const forAge = Math.max(1, Math.round((contract.endAge - age) * contract.share));
  const forRating = overall >= contract.starOverall ? 1 : 0;
  return clamp(forAge + forRating, 1, contract.longest);
}

/**
 * Seasons left, this one included, for a player in a new squad. They are part-way through their contracts, as
 * real players of their age are, so that a world's contracts do not all end together.
 */
export function drawSeasonsLeft(
  random: Random,
  { age }: Pick<Player, "age">,
  { contract }: PlayerSettings = defaultPlayerSettings,
): number {
  const group = SEASONS_LEFT.find(({ upToAge }) => age <= upToAge) ?? SEASONS_LEFT.at(-1);
  const [index] = random.weighted([...required(group, "contracts").shares.entries()], ([, share]) => share);
  return Math.min(index + 1, contract.longest);
}
