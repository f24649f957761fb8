import type { ReactNode } from "react";
import type { FloodWorkshopContract, GameHandle, View } from "../../../../client/index.js";
import { useClient } from "../../backend/session.js";
import { useList, useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Badge, Card } from "../../ui/Card.js";
import { count, dotted } from "../../ui/format.js";
import { Halted } from "../../ui/Halted.js";
import { addressOf, Invite } from "../../ui/Invite.js";
import { Loading } from "../../ui/Loading.js";
import { Member } from "../../ui/Member.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Page } from "../../ui/Page.js";
import { Fold, LinkRow, Row, Rows } from "../../ui/Rows.js";
import { progressOf } from "../wording.js";

function TableRow({ table }: { table: View<FloodWorkshopContract, "tables"> }): ReactNode {
  const { groupId, name, players, notReady, pendingRequests, joinCode } = table;
  return (
    <LinkRow
      href={link("host", "flood", groupId)}
      title={name}
      about={dotted(progressOf(table), count(players, "player"))}
      after={pendingRequests > 0 && <Badge tone="warn">{pendingRequests} to approve</Badge>}
    >
      {notReady.length > 0 && <small>Not ready: {notReady.map((player) => player.name).join(", ")}</small>}
      <Fold title={`Code of ${name}`}>
        <Invite code={joinCode} />
      </Fold>
    </LinkRow>
  );
}

function Overview({ workshop }: { workshop: GameHandle<FloodWorkshopContract> }): ReactNode {
  const root = useLive(workshop.root());
  const tables = useList(workshop.views("tables"))?.toSorted((a, b) => a.number - b.number);
  useRemember(link("host", "workshop", workshop.id), "Flood workshop", root?.name);
  if (!root) return <Loading />;
  const parent = { href: link("host", "flood"), title: "Workshops" };
  return (
    <Page game="flood" title={root.name} lead={count(root.tables.length, "table")} parent={parent}>
      <Halted why={root.halted} retry={() => workshop.retry()} />
      <Card title="Tables">
        <Rows empty="The tables are opening…">
          {tables?.map((table) => (
            <TableRow key={table.groupId} table={table} />
          ))}
        </Rows>
        <MoveButton quiet send={() => workshop.act("addTable", {})}>
          Add a table
        </MoveButton>
      </Card>
      <Card title="One code for the room">
        <p className="muted">It deals each player to the emptiest table.</p>
        <Invite code={root.playerCode} />
      </Card>
      <Card title="Other facilitators">
        <p className="muted">With this link, a colleague who has the host role can lead every table.</p>
        <Fold title="Show the link">
          <code>{addressOf("host", "join", root.hostCode)}</code>
        </Fold>
        <Rows empty="Nobody has joined you yet.">
          {root.coHosts.map(({ uid, name }) => (
            <Row
              key={uid}
              title={name ?? uid}
              after={
                <MoveButton
                  quiet
                  small
                  label={`Remove ${name ?? uid}`}
                  send={() => workshop.act("removeHost", { uid })}
                >
                  Remove
                </MoveButton>
              }
            />
          ))}
        </Rows>
      </Card>
    </Page>
  );
}

export default function Workshop({ id }: { id: string }): ReactNode {
  const client = useClient();
  const workshop = client.floodWorkshop(id);
  return <Member of={workshop.view("members", client.uid)}>{() => <Overview workshop={workshop} />}</Member>;
}
