import type { ReactNode } from "react";
import { useSession } from "../backend/session.js";
import { Card } from "../ui/Card.js";
import { Icon } from "../ui/Icon.js";
import { LinkList } from "../ui/LinkList.js";
import { Page } from "../ui/Page.js";
import { CodeForm } from "./Join.js";
import { recentGames } from "./recentGames.js";
import { link } from "./route.js";

const GAMES = [
  {
    game: "flood",
    href: link("host", "flood"),
    title: "Run a flood workshop",
    about: "Buy a house, protect it, and see what the dice bring.",
  },
  {
    game: "market",
    href: link("host", "market"),
    title: "Open a market",
    about: "Bluff, warrant and challenge, with bots or people.",
  },
  {
    game: "football",
    href: link("football"),
    title: "Manage a football club",
    about: "Found a club, build a squad and work the transfer window.",
  },
] as const;

export function Home(): ReactNode {
  const { client } = useSession();
  const recent = recentGames(client.uid).map(({ href, title, part }) => ({ href, title, about: part }));
  return (
    <Page title="Three games, one referee" lead="Join with a code from your host, or start a game yourself.">
      <Card>
        <CodeForm />
      </Card>
      <LinkList title="Back to your games" links={recent} />
      <nav aria-label="Games" className="games">
        {GAMES.map(({ game, href, title, about }) => (
          <a key={game} href={href} className="card game" data-game={game}>
            <Icon name={game} />
            <span>
              <strong>{title}</strong>
              <small>{about}</small>
            </span>
          </a>
        ))}
      </nav>
    </Page>
  );
}

export function NotFound(): ReactNode {
  return (
    <Page title="There is nothing at this address">
      <Card>
        <a href={link()}>Go to the home page</a>
      </Card>
    </Page>
  );
}
