// The page of `roundkeeper dev`: several phones side by side, each with an account of its own.
import { use, useEffect, useState, type ReactNode } from "react";
import { hostLogin, playerSession } from "../backend/accounts.js";
import { fetchJson, once } from "../backend/site.js";
import { useAnswer } from "../backend/useLive.js";
import { NotFound } from "../shell/NotFound.js";
import { link } from "../shell/route.js";
import { Loading } from "../ui/Loading.js";
import { t } from "../ui/text.js";
import { plainGames } from "./described.js";

/** The server restarts at each save. The phones reconnect by themselves, but another contract needs other forms. */
function useReloadAtNewContract(games: unknown): void {
  const { client } = use(playerSession());
  useEffect(() => {
    let known = JSON.stringify(games);
    async function compare(): Promise<void> {
      const latest = JSON.stringify(await fetchJson("/games.json"));
      // Each phone reloads by itself, and so stays on the page that it is at.
      if (latest !== known)
        document.querySelectorAll("iframe").forEach((phone) => phone.contentWindow?.location.reload());
      known = latest;
    }
    return client.watchConnection(
      ({ status }) => void (status === "connected" && compare().catch(console.warn)),
    );
  }, [client, games]);
}

/** Nobody needs to know this host's password: the server is on loopback, and keeps nothing. */
const becomeHost = once(async (): Promise<boolean> => {
  const [{ server }, token] = [await hostLogin(), location.hash.split("/")[2]];
  if (token && !server?.current) await server?.acceptLink(token, "host@dev.invalid", crypto.randomUUID());
  return true;
});

export default function Dev(): ReactNode {
  const games = use(plainGames());
  const [players, setPlayers] = useState(2);
  const [joinCode, setJoinCode] = useState<string>();
  useReloadAtNewContract(games);
  const isReady = useAnswer("host", becomeHost);
  useEffect(() => {
    const hear = ({ origin, data }: MessageEvent<{ joinCode?: string }>): unknown =>
      origin === location.origin && data.joinCode && setJoinCode((known) => known ?? data.joinCode);
    addEventListener("message", hear);
    return () => removeEventListener("message", hear);
  }, []);
  const [game] = games;
  if (!game) return <NotFound />;
  if (!isReady) return <Loading />;
  const first = game.hostClaim
    ? `/${link("host", "game", game.collection)}`
    : `/?player=0${link("game", game.collection)}`;
  return (
    <main className="phones">
      <iframe title={t("Phone {number}", { number: 1 })} src={first} />
      {Array.from({ length: players }, (_, i) => (
        <iframe
          key={i}
          title={t("Phone {number}", { number: i + 2 })}
          src={`/?player=${i + 1}${joinCode ? link("join", joinCode) : link()}`}
        />
      ))}
      <button onClick={() => setPlayers(players + 1)}>{t("Add a phone")}</button>
    </main>
  );
}
