import type { ReactNode } from "react";
import { useClient } from "../../backend/session.js";
import { useList, useLive } from "../../backend/useLive.js";
import { ofSeat } from "../../queries.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { Stats, Steps } from "../../ui/figures.js";
import { number } from "../../ui/format.js";
import { Halted } from "../../ui/Halted.js";
import { Loading } from "../../ui/Loading.js";
import { Member } from "../../ui/Member.js";
import { Page } from "../../ui/Page.js";
import { Tabs } from "../../ui/Tabs.js";
import type { TableHandle } from "../documents.js";
import { News } from "../News.js";
import { progressOf } from "../wording.js";
import { Budget } from "./Budget.js";
import { Houses } from "./Houses.js";
import { Turn } from "./Turn.js";

interface SeatedProps {
  readonly table: TableHandle;
  readonly seat: string;
  readonly rejoinCode: string | null;
  readonly tab?: string;
}

function Seat({ table, seat, rejoinCode, tab }: SeatedProps): ReactNode {
  const group = useLive(table.root());
  const scenario = useLive(table.view("scenario", "current"));
  const accounts = useList(table.views("playerRounds", ofSeat(seat)))?.toSorted((a, b) => b.round - a.round);
  const base = link("flood", table.id);
  useRemember(base, "Flood player", group?.name);
  const account = accounts?.[0];
  if (!group || !scenario || !account) return <Loading />;

  const props = { table, group, scenario, account };
  const balances = {
    Money: number(account.spendableIncome),
    Satisfaction: number(account.personalSatisfaction),
    Mortgage: number(account.mortgageLeft),
  };
  const summary = (
    <>
      {!group.ended && <Steps names={group.steps} current={group.step} />}
      <Stats of={balances} />
    </>
  );
  const news = (
    <Card title="News so far">
      <News scenario={scenario} />
    </Card>
  );
  return (
    <Page
      game="flood"
      title={`${account.name} at ${group.name}`}
      lead={progressOf(group)}
      moment={`${progressOf(group)} ${group.rolled}`}
      summary={summary}
    >
      <Halted why={group.halted} />
      <Tabs
        base={base}
        current={tab}
        tabs={[
          {
            title: "Now",
            alerts: tab && tab !== "now" && account.waitingFor ? 1 : 0,
            content: <Turn {...props} />,
          },
          { title: "Budget", content: <Budget {...props} accounts={accounts} /> },
          { title: "Houses", content: <Houses {...props} /> },
          { title: "News", content: news },
        ]}
      />
      <small>
        To go on from another phone, join with <span className="code">{rejoinCode}</span>.
      </small>
    </Page>
  );
}

export default function FloodPlayer({ id, tab }: { id: string; tab?: string }): ReactNode {
  const client = useClient();
  const table = client.floodTable(id);
  return (
    <Member of={table.view("members", client.uid)}>
      {({ seat, rejoinCode }) => <Seat table={table} seat={seat ?? ""} rejoinCode={rejoinCode} tab={tab} />}
    </Member>
  );
}
