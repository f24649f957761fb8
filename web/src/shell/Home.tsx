import { use, type ReactNode } from "react";
import { playerLogin } from "../backend/accounts.js";
import { useAnswer } from "../backend/useLive.js";
import { labelOf, plainGames } from "../plain/described.js";
import { Card } from "../ui/Card.js";
import { dateTime, dotted } from "../ui/format.js";
import { LinkList } from "../ui/LinkList.js";
import { Page } from "../ui/Page.js";
import { t } from "../ui/text.js";
import { CodeForm } from "./Join.js";
import { forgetLostGames, recentGames } from "./recentGames.js";
import { link } from "./route.js";
import { Cover } from "./Cover.js";

const GAMES = [
  {
    game: "flood",
    href: link("host", "flood"),
    title: t("Run a flood workshop"),
    about: t("Buy a house, protect it, and see what the dice bring."),
  },
  {
    game: "market",
    href: link("host", "market"),
    title: t("Open a market"),
    about: t("Bluff, warrant and challenge, with bots or people."),
  },
  {
    game: "football",
    href: link("football"),
    title: t("Manage a football club"),
    about: t("Found a club, build a squad and work the transfer window."),
  },
] as const;

export default function Home(): ReactNode {
  const { user } = use(playerLogin());
  // Draws the list again once the lost games are out, and those from other devices are in.
  useAnswer("recent games", () => forgetLostGames().catch(console.warn));
  const recent = recentGames(user?.uid).map(({ href, title, part, since }) => ({
    href,
    title,
    about: dotted(part, since !== undefined && dateTime(since)),
  }));
  const others = useAnswer("other games", plainGames)?.map(({ collection, about = "", hostClaim }) => ({
    href: link(...(hostClaim ? ["host"] : []), "game", collection),
    title: labelOf(collection),
    about,
  }));
  return (
    <Page title={t("Three games, one referee")}>
      <Card>
        <p>{t("Join with a code from your host, or start a game yourself.")}</p>
        <CodeForm />
      </Card>
      <LinkList title={t("Back to your games")} links={recent} />
      <LinkList title={t("Open a game")} links={others} />
      <nav aria-label={t("Games")} className="games">
        {GAMES.map(({ game, href, title, about }) => (
          <a key={game} href={href} className="card game" data-game={game}>
            <Cover game={game} />
            <span>
              <strong>{title}</strong>
              <small>{about}</small>
            </span>
          </a>
        ))}
      </nav>
      <p className="aside">
        <a href={link("account")}>
          {user?.email ? t("Signed in as {email}", { email: user.email }) : t("Carry on from another device")}
        </a>
      </p>
    </Page>
  );
}
