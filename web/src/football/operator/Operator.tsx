import { Globe, Newspaper, Shield } from "lucide-react";
import type { ReactNode } from "react";
import type { FootballWorldContract, View } from "../../../../client/common.js";
import type { Dataset } from "../../../../functions/src/core/index.js";
import { useReader } from "../../backend/reader.js";
import { useClient } from "../../backend/session.js";
import { useAnswer, useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Card, Columns } from "../../ui/Card.js";
import { DeleteGame } from "../../ui/DeleteGame.js";
import { DownloadData } from "../../ui/Download.js";
import { dateTime } from "../../ui/format.js";
import { Halted } from "../../ui/Halted.js";
import { Invite } from "../../ui/Invite.js";
import { Loading } from "../../ui/Loading.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Page } from "../../ui/Page.js";
import { LinkRow, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import { ClubPage } from "../ClubPage.js";
import type { WorldHandle, WorldProps } from "../documents.js";
import { News } from "../News.js";
import { leagueTabs, Sections, useSection } from "../Sections.js";
import { clockText } from "../wording.js";
import { Clubs, ManageClub } from "./Clubs.js";
import { operatedWorld } from "./operatedWorld.js";
import { TickButtons } from "./TickButtons.js";

type OperatorProps = WorldProps & { readonly operations: View<FootballWorldContract, "operations"> };

function Troubles({
  world,
  root,
  base,
  operations: { damagedClubs, missingClubs },
}: OperatorProps): ReactNode {
  return (
    <>
      <Halted why={root.halted} retry={() => world.retry()} />
      {damagedClubs.length > 0 && (
        <Card title={t("Damaged clubs")} tone="bad">
          <p>
            {t(
              "These clubs cannot be read, so the clock leaves them out. Each catches up once it is restored.",
            )}
          </p>
          <Rows>
            {damagedClubs.map((id) => (
              <DamagedClub key={id} world={world} href={`${base}/clubs/${id}`} id={id} />
            ))}
          </Rows>
        </Card>
      )}
      {missingClubs && (
        <Card title={t("Missing clubs")} tone="bad">
          <p>
            {t("The world has {missingClubs, plural, one {# club} other {# clubs}} fewer than it had.", {
              missingClubs,
            })}
          </p>
        </Card>
      )}
    </>
  );
}

/** With its id, which whoever restores it needs. */
function DamagedClub({ world, href, id }: { world: WorldHandle; href: string; id: string }): ReactNode {
  const club = useLive(world.view("clubs", id));
  return <LinkRow href={href} title={club?.name ?? id} about={t("Stored as {id}", { id })} />;
}

function Clock({ world, root: { status, nextTickAt } }: WorldProps): ReactNode {
  const pause = {
    title: t("Pause the world?"),
    body: t(
      "No matches are played, no wages paid and no deals made until you resume it. Nothing is caught up then.",
    ),
    yes: t("Pause the world"),
  };
  return (
    <Card title={t("The clock")}>
      {nextTickAt !== null && (
        <p>{t("The world’s clock next moves on {time}.", { time: dateTime(nextTickAt) })}</p>
      )}
      {status === "running" && (
        <>
          <TickButtons world={world} asks />
          <MoveButton quiet small confirm={pause} send={() => world.act("pause", {})}>
            {t("Pause the world")}
          </MoveButton>
        </>
      )}
      {status === "paused" && (
        <MoveButton send={() => world.act("resume", {})}>{t("Resume the world")}</MoveButton>
      )}
    </Card>
  );
}

function StartLeague({ world, root: { clubs } }: WorldProps): ReactNode {
  const confirm = {
    title: t("Start a league in this world?"),
    body: t(
      "Its {clubs, plural, one {# club is} other {# clubs are}} put into divisions and play every week. Matches tire and injure players, and gate money follows results. A league cannot be stopped again.",
      { clubs },
    ),
    yes: t("Start the league"),
  };
  return (
    <Card title={t("No league yet")}>
      <p>{t("Clubs in this world trade players, but play no fixtures.")}</p>
      <MoveButton
        confirm={confirm}
        done={t("The league has started.")}
        send={() => world.act("startLeague", {})}
      >
        {t("Start a league")}
      </MoveButton>
    </Card>
  );
}

function Overview(props: OperatorProps): ReactNode {
  const { world, root, operations } = props;
  const { name, clubs, league, status } = root;
  const reader = useReader();
  // Loaded only on request, since it brings the game's code with it.
  const records = async (): Promise<Dataset> =>
    (await import("../../../../reports/football/index.js")).worldDataset(reader, world.path);
  return (
    <Columns>
      <Card title={t("Invite chairmen")}>
        <Invite code={operations.joinCode} change={() => world.act("changeCode", {})} />
        <a className="button" href={`${link("football", world.id)}?code=${operations.joinCode}`}>
          {t("Manage a club here")}
        </a>
      </Card>
      <div className="stack">
        {!league && status !== "building" && <StartLeague {...props} />}
        <Clock {...props} />
        <Card title={t("The world’s records")}>
          <p>{t("Its matches, tables, transfers and ledgers, as CSV files with a codebook.")}</p>
          <div className="buttons">
            <DownloadData name={name} as="zip" dataset={records}>
              {t("Download the records")}
            </DownloadData>
            <DeleteGame
              name={name}
              loses={t(
                "Its {clubs, plural, one {# club goes} other {# clubs go}} with it, with every player, match and ledger.",
                { clubs },
              )}
              send={() => world.act("delete", {})}
              then={link("host", "football")}
            />
          </div>
        </Card>
      </div>
    </Columns>
  );
}

function Operations({ world }: { world: WorldHandle }): ReactNode {
  const base = link("host", "football", world.id);
  const { tab, item } = useSection();
  const root = useLive(world.root());
  const operations = useLive(world.view("operations", "current"));
  useRemember(base, t("Football operator"), root?.name);
  if (!root || !operations) return <Loading />;
  const props = { world, root, base, operations };
  const tabs = [
    { name: "world", icon: Globe, title: t("World"), content: <Overview {...props} /> },
    { name: "clubs", icon: Shield, title: t("Clubs"), content: <Clubs {...props} /> },
    ...leagueTabs(props),
    { name: "news", icon: Newspaper, title: t("News"), content: <News {...props} /> },
  ];
  const clubPage = (clubId: string): ReactNode => (
    <ClubPage
      {...props}
      clubId={clubId}
      forClub={(club) => <ManageClub {...props} clubId={clubId} club={club} />}
    />
  );
  return (
    <Page
      game="football"
      title={root.name}
      lead={clockText(root)}
      parent={{ href: link("football"), title: t("Football") }}
      moment={`${tab}/${item}`}
    >
      <Sections {...props} tabs={tabs} club={{ under: "clubs", page: clubPage }}>
        <Troubles {...props} />
      </Sections>
    </Page>
  );
}

export default function Operator({ id }: { id: string }): ReactNode {
  const world = useAnswer(id, () => operatedWorld(id));
  const { uid } = useClient();
  if (world !== null) return world ? <Operations world={world} /> : <Loading />;
  return (
    <Page game="football" title={t("You are not an operator of this world")}>
      <Card>
        <p>{t("Whoever runs the backend can make you one:")}</p>
        <code>
          roundkeeper add-operator {uid} {id}
        </code>
      </Card>
    </Page>
  );
}
