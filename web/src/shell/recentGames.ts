import { useEffect } from "react";
import { playerSession } from "../backend/accounts.js";
import { browserStorage } from "../backend/storage.js";

export interface RecentGame {
  readonly href: string;
  readonly title: string;
  /** Such as "Flood player". */
  readonly part: string;
}

const REMEMBERED = 8;

/** Restarted emulators forget their users too, so games that are gone are not offered. */
const keyFor = (uid: string): string => `roundkeeper-games:${uid}`;

export function recentGames(uid: string): RecentGame[] {
  try {
    const stored = JSON.parse(browserStorage()?.getItem(keyFor(uid)) ?? "[]") as RecentGame[];
    return stored.filter(({ href }) => href.startsWith("#/"));
  } catch {
    return [];
  }
}

async function remember(game: RecentGame): Promise<void> {
  const { uid } = (await playerSession()).client;
  const others = recentGames(uid).filter(({ href }) => href !== game.href);
  browserStorage()?.setItem(keyFor(uid), JSON.stringify([game, ...others].slice(0, REMEMBERED)));
}

export async function forget(href: string): Promise<void> {
  const { uid } = (await playerSession()).client;
  browserStorage()?.setItem(
    keyFor(uid),
    JSON.stringify(recentGames(uid).filter((game) => game.href !== href)),
  );
}

/** Lists a game on the home page, once its title has loaded. */
export function useRemember(href: string, part: string, title: string | undefined): void {
  useEffect(() => {
    if (title) remember({ href, part, title }).catch(console.warn);
  }, [href, part, title]);
}
