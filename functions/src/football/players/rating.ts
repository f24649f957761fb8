import { z } from "zod";
import { sumOf } from "../../core/index.js";

export const LOWEST_RATING = 1;
export const HIGHEST_RATING = 99;

/** The one scale of overall, potential, attributes and staff abilities. */
export const ratingSchema = z.int().min(LOWEST_RATING).max(HIGHEST_RATING);

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

export function toRating(value: number): number {
  return clamp(Math.round(value), LOWEST_RATING, HIGHEST_RATING);
}

const TEAM_SIZE = 11;

/** The mean overall of the best eleven, or of everyone if there are fewer. Not rounded; 0 for nobody. */
export function teamRating(players: readonly { readonly overall: number }[]): number {
  const best = players
    .map((player) => player.overall)
    .sort((a, b) => b - a)
    .slice(0, TEAM_SIZE);
  return best.length === 0 ? 0 : sumOf(best, (overall) => overall) / best.length;
}
