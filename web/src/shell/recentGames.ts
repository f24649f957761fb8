import { useEffect } from "react";
import { hostAccount, playerLogin, playerSession } from "../backend/accounts.js";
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
  const { user } = await playerLogin();
  if (!user?.email) return;
  const [{ transport }, path] = [await playerSession(), `playerAccounts/${user.uid}`];
  const shared = ((await transport.get(path))?.games as string | undefined) ?? "[]";
  const games = merged(gamesOf(user.uid), listOf(JSON.parse(shared)))
    .filter((game) => !gone?.(game))
    .toSorted((a, b) => (b.since ?? 0) - (a.since ?? 0))
    .slice(0, REMEMBERED);
  keep(`games:${user.uid}`, games);
  if (JSON.stringify(games) !== shared) await transport.merge(path, { games: JSON.stringify(games) });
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
  playerLogin()
    .then(({ user }) => user && forget(user.uid))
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

const COLLECTIONS: Readonly<Record<string, string>> = {
  flood: "floodGroups",
  workshop: "floodWorkshops",
  market: "marketGames",
  study: "marketExperiments",
  football: "footballWorlds",
};

/** Takes off the home page the games that were deleted, or left, while their own page was not open. */
export async function forgetLostGames(): Promise<void> {
  const { user } = await playerLogin();
  const lost = new Set<string>();
  for (const owner of [HOST, ...(user ? [user.uid] : [])].filter((one) => gamesOf(one).length > 0)) {
    const session = owner === HOST ? (await hostAccount()).session : await playerSession();
    for (const { href } of gamesOf(owner)) {
      const [kind = "", ...rest] = href
        .replace(/^#\/(host\/)?/, "")
        .split("/")
        .map(decodeURIComponent);
      const path = [COLLECTIONS[kind] ?? [], rest].flat().join("/");
      if (session && !(await session.transport.get(`${path}/members/${session.client.uid}`))) lost.add(href);
    }
    keep(
      `games:${owner}`,
      gamesOf(owner).filter(({ href }) => !lost.has(href)),
    );
  }
  await shareRecentGames(({ href }) => lost.has(href));
}
