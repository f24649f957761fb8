import { LayoutGrid } from "lucide-react";
import type { ReactNode } from "react";
import type { FloodWorkshopContract, GameHandle, Root, View } from "../../../../client/common.js";
import { useClient } from "../../backend/session.js";
import { useList, useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Badge, Card, Columns } from "../../ui/Card.js";
import { DeleteGame } from "../../ui/DeleteGame.js";
import { dotted, list } from "../../ui/format.js";
import { Halted } from "../../ui/Halted.js";
import { addressOf, ChangeCode, Invite } from "../../ui/Invite.js";
import { Loading } from "../../ui/Loading.js";
import { Member } from "../../ui/Member.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Page } from "../../ui/Page.js";
import { Fold, LinkRow, Row, Rows } from "../../ui/Rows.js";
import { Tabs } from "../../ui/Tabs.js";
import { t } from "../../ui/text.js";
import { freeTableName, nameOf, progressOf, tablesText } from "../wording.js";
import { debriefTabs } from "./debrief/tabs.js";

type Overview = View<FloodWorkshopContract, "tables">;

interface WorkshopProps {
  readonly workshop: GameHandle<FloodWorkshopContract>;
  readonly root: Root<FloodWorkshopContract>;
}

function TableRow({ table }: { table: Overview }): ReactNode {
  const { groupId, name, players, notReady, pendingRequests, joinCode, ended } = table;
  return (
    <LinkRow
      href={link("host", "flood", groupId)}
      title={name}
      about={dotted(progressOf(table), t("{players, plural, one {# player} other {# players}}", { players }))}
      after={
        pendingRequests > 0 && (
          <Badge tone="warn">{t("{count} to approve", { count: pendingRequests })}</Badge>
        )
      }
    >
      {!ended && notReady.length > 0 && (
        <small>{t("Not ready: {names}", { names: list(notReady.map(nameOf)) })}</small>
      )}
      {!ended && (
        <Fold title={t("Code of {name}", { name })}>
          <Invite code={joinCode} />
        </Fold>
      )}
    </LinkRow>
  );
}

function CoHosts({ workshop, root }: WorkshopProps): ReactNode {
  const isOwner = useClient().uid === root.owner;
  return (
    <Card title={t("Other facilitators")}>
      <p className="muted">{t("With this link, a colleague who has the host role can lead every table.")}</p>
      <Fold title={t("Show the link")}>
        <code>{addressOf("host", "join", root.hostCode)}</code>
        <ChangeCode
          code={root.hostCode}
          label={t("Change the code for facilitators")}
          send={() => workshop.act("changeCode", { code: "host" })}
        />
      </Fold>
      <Rows empty={t("Nobody has joined you yet.")}>
        {root.coHosts.map(({ uid, name: given }, index) => {
          const name = given ?? t("Facilitator {number}", { number: index + 2 });
          const confirm = {
            title: t("Remove {name}?", { name }),
            body: t(
              "They can no longer lead or see any table of this workshop, and the link for facilitators changes.",
            ),
            yes: t("Remove {name}", { name }),
            grave: true,
          };
          const remove = (
            <MoveButton
              quiet
              small
              label={confirm.yes}
              confirm={confirm}
              send={() => workshop.act("removeHost", { uid })}
            >
              {t("Remove")}
            </MoveButton>
          );
          return <Row key={uid} title={name} after={isOwner && remove} />;
        })}
      </Rows>
    </Card>
  );
}

function Tables({ tables, ...props }: WorkshopProps & { tables: Overview[] }): ReactNode {
  const { workshop, root } = props;
  return (
    <Columns>
      <Card title={t("Tables")}>
        <Rows empty={t("The tables are opening…")}>
          {tables.map((table) => (
            <TableRow key={table.groupId} table={table} />
          ))}
        </Rows>
        <MoveButton quiet send={() => workshop.act("addTable", { name: freeTableName(root.tables) })}>
          {t("Add a table")}
        </MoveButton>
      </Card>
      <div className="stack">
        <Card title={t("One code for the room")}>
          {tables.length > 0 && tables.every(({ ended }) => ended) ? (
            <p className="muted">{t("Every table has ended, so nobody can join.")}</p>
          ) : (
            <>
              <p className="muted">
                {t("It deals each player to the emptiest table that is still playing.")}
              </p>
              <Invite code={root.playerCode} change={() => workshop.act("changeCode", { code: "player" })} />
            </>
          )}
        </Card>
        <CoHosts {...props} />
      </div>
    </Columns>
  );
}

function Hosted({ workshop, tab }: Pick<WorkshopProps, "workshop"> & { tab?: string }): ReactNode {
  const { uid } = useClient();
  const root = useLive(workshop.root());
  const tables = useList(workshop.views("tables"))?.toSorted((a, b) => a.number - b.number);
  const base = link("host", "workshop", workshop.id);
  useRemember(base, t("Flood workshop"), root?.name);
  if (!root || !tables) return <Loading />;

  const loses = t(
    "Its {tables, plural, one {# table} other {# tables}} and all moves and answers of {players, plural, one {# player} other {# players}} go with it.",
    {
      tables: root.tables.length,
      players: tables.reduce((sum, { players }) => sum + players, 0),
    },
  );
  const removal = uid === root.owner && (
    <Card title={t("Delete")}>
      <DeleteGame
        name={root.name}
        loses={loses}
        send={() => workshop.delete()}
        then={link("host", "flood")}
      />
    </Card>
  );
  return (
    <Page
      game="flood"
      title={root.name}
      lead={tablesText(root.tables.length)}
      parent={{ href: link("host", "flood"), title: t("Workshops") }}
    >
      <Halted why={root.halted} retry={() => workshop.retry()} />
      <Tabs
        base={base}
        current={tab}
        tabs={[
          {
            name: "tables",
            icon: LayoutGrid,
            title: t("Tables"),
            content: <Tables {...{ workshop, root, tables }} />,
          },
          ...(tables.length > 0
            ? debriefTabs({
                name: root.name,
                tables: tables.map(({ groupId }) => groupId),
                removal,
              })
            : []),
        ]}
      />
    </Page>
  );
}

export default function Workshop({ id, tab }: { id: string; tab?: string }): ReactNode {
  const client = useClient();
  const workshop = client.floodWorkshop(id);
  return (
    <Member of={workshop.view("members", client.uid)}>
      {() => <Hosted workshop={workshop} tab={tab} />}
    </Member>
  );
}
