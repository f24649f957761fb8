import { doc, getDocFromServer, setDoc } from "firebase/firestore";
import { useEffect } from "react";
import { playerAuth, playerSession } from "../backend/accounts.js";
import { useClient } from "../backend/session.js";
import { keep, recall } from "../backend/storage.js";

export interface RecentGame {
  readonly href: string;
  readonly title: string;
  /** Such as "Flood player". */
  readonly part: string;
  /** When it was first opened, which tells apart games of one name. */
  readonly since?: number;
}

const REMEMBERED = 8;

/** A list belongs to a player's uid, so it goes when the account does, or to the browser's host. */
const HOST = "host";

function listOf(stored: unknown): RecentGame[] {
  const games = Array.isArray(stored) ? (stored as (RecentGame | null)[]) : [];
  return games.filter((game): game is RecentGame => String(game?.href).startsWith("#/"));
}

const gamesOf = (owner: string): RecentGame[] => listOf(recall(`games:${owner}`));

function merged(...lists: RecentGame[][]): RecentGame[] {
  const games = lists.flat();
  return games.filter((game) => game === games.find(({ href }) => href === game.href));
}

export function recentGames(uid: string | undefined): RecentGame[] {
  return merged(uid ? gamesOf(uid) : [], gamesOf(HOST));
}

/** For a linked account: joins this browser's list with that of its other devices, less a game that has `gone`. */
export async function shareRecentGames(gone?: (game: RecentGame) => boolean): Promise<void> {
  const user = (await playerAuth()).currentUser;
  if (!user || user.isAnonymous) return;
  const account = doc((await playerSession()).firestore, "playerAccounts", user.uid);
  const shared = ((await getDocFromServer(account)).get("games") as string | undefined) ?? "[]";
  const games = merged(gamesOf(user.uid), listOf(JSON.parse(shared)))
    .filter((game) => !gone?.(game))
    .toSorted((a, b) => (b.since ?? 0) - (a.since ?? 0))
    .slice(0, REMEMBERED);
  keep(`games:${user.uid}`, games);
  if (JSON.stringify(games) !== shared) await setDoc(account, { games: JSON.stringify(games) });
}

/** Takes the game at the present address off the home page. */
export function forgetThisGame(): void {
  const here = `${location.hash}/`;
  const isHere = ({ href }: RecentGame): boolean => here.startsWith(`${href}/`);
  const forget = (owner: string): void =>
    keep(
      `games:${owner}`,
      gamesOf(owner).filter((game) => !isHere(game)),
    );
  forget(HOST);
  playerAuth()
    .then(({ currentUser }) => currentUser && forget(currentUser.uid))
    .then(() => shareRecentGames(isHere))
    .catch(console.warn);
}

export const forgetHostedGames = (): void => keep(`games:${HOST}`, undefined);

/** Lists a game on the home page, once its title has loaded. */
export function useRemember(href: string, part: string, title: string | undefined): void {
  const { uid } = useClient();
  useEffect(() => {
    if (!title) return;
    const owner = href.startsWith("#/host/") ? HOST : uid;
    const games = gamesOf(owner);
    const since = games.find((game) => game.href === href)?.since ?? Date.now();
    keep(`games:${owner}`, merged([{ href, part, title, since }], games).slice(0, REMEMBERED));
    if (owner === uid) shareRecentGames().catch(console.warn);
  }, [uid, href, part, title]);
}
