import { lazy, Suspense, type ReactNode } from "react";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Steps } from "../../ui/figures.js";
import { Halted } from "../../ui/Halted.js";
import { Loading } from "../../ui/Loading.js";
import { Member } from "../../ui/Member.js";
import { Page } from "../../ui/Page.js";
import { Tabs } from "../../ui/Tabs.js";
import type { TableHandle } from "../documents.js";
import { progressOf } from "../wording.js";
import { DamageByRound } from "./DamageTable.js";
import { Round } from "./Round.js";
import { Seats } from "./Seats.js";

// The chart library is as large as the rest of the app.
const Chart = lazy(() => import("./Chart.js"));

function Desk({ table, tab }: { table: TableHandle; tab?: string }): ReactNode {
  const group = useLive(table.root());
  const scenario = useLive(table.view("scenario", "current"));
  const desk = useLive(table.view("desk", "current"));
  const base = link("host", "flood", table.id);
  useRemember(base, "Flood facilitator", group?.name);
  if (!group || !scenario || !desk) return <Loading />;

  const props = { table, group, scenario, desk };
  const chart = (
    <Suspense fallback={<Loading />}>
      <Chart {...props} />
    </Suspense>
  );
  return (
    <Page
      game="flood"
      title={group.name}
      lead={progressOf(group)}
      parent={
        group.workshopId ? { href: link("host", "workshop", group.workshopId), title: "Workshop" } : undefined
      }
      summary={!group.ended && <Steps names={group.steps} current={group.step} />}
    >
      <Halted why={group.halted} retry={() => table.retry()} />
      <Tabs
        base={base}
        current={tab}
        tabs={[
          { title: "Round", alerts: desk.requests.length, content: <Round {...props} /> },
          { title: "Players", content: <Seats {...props} /> },
          { title: "Damage", content: <DamageByRound {...props} /> },
          { title: "Chart", content: chart },
        ]}
      />
    </Page>
  );
}

export default function Facilitator({ id, tab }: { id: string; tab?: string }): ReactNode {
  const client = useClient();
  const table = client.floodTable(id);
  return <Member of={table.view("members", client.uid)}>{() => <Desk table={table} tab={tab} />}</Member>;
}
