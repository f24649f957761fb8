import { use } from "react";
import type { GameDescription } from "../../../functions/src/core/index.js";
import { fetchJson, once } from "../backend/site.js";

/** The games that have no screens of their own. Our server lists them, and `roundkeeper rules` writes the same file. */
export const plainGames = once(
  async () => (await fetchJson<GameDescription[]>("/games.json").catch(() => undefined)) ?? [],
);

export function useDescription(collection: string | undefined): GameDescription | undefined {
  return use(plainGames()).find((game) => game.collection === collection);
}

/** "giveTokens" → "Give tokens". */
export function labelOf(name: string): string {
  const words = name
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/[_-]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
