import { Dices, Users, Waves } from "lucide-react";
import type { ReactNode } from "react";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { DeleteGame } from "../../ui/DeleteGame.js";
import { Steps } from "../../ui/figures.js";
import { dotted } from "../../ui/format.js";
import { Halted } from "../../ui/Halted.js";
import { Loading } from "../../ui/Loading.js";
import { Member } from "../../ui/Member.js";
import { Page } from "../../ui/Page.js";
import { Tabs } from "../../ui/Tabs.js";
import { t } from "../../ui/text.js";
import type { TableHandle, TableProps } from "../documents.js";
import { progressOf, STEP_NAMES } from "../wording.js";
import { DamageByRound } from "./DamageTable.js";
import { debriefTabs } from "./debrief/tabs.js";
import { Round } from "./Round.js";
import { Seats } from "./Seats.js";
import { TownView } from "./TownView.js";

function Removal({ table, group: { name, workshopId, players } }: TableProps): ReactNode {
  if (workshopId) {
    return (
      <a href={link("host", "workshop", workshopId, "data")}>
        {t("The whole workshop: its data, and deleting it")}
      </a>
    );
  }
  const loses = t(
    "All moves and answers of its {players, plural, one {# player} other {# players}} go with it.",
    { players: players.length },
  );
  return (
    <Card title={t("Delete")}>
      <DeleteGame name={name} loses={loses} send={() => table.delete()} then={link("host", "flood")} />
    </Card>
  );
}

function Desk({ table, tab }: { table: TableHandle; tab?: string }): ReactNode {
  const client = useClient();
  const group = useLive(table.root());
  const scenario = useLive(table.view("scenario", "current"));
  const desk = useLive(table.view("desk", "current"));
  const workshop = useLive(client.hosted("floodWorkshops"))?.find(({ id }) => id === group?.workshopId)?.data
    .name;
  const base = link("host", "flood", table.id);
  useRemember(base, t("Flood facilitator"), group ? dotted(workshop, group.name) : undefined);
  if (!group || !scenario || !desk) return <Loading />;

  const props = { table, group, scenario, desk };
  const { name, workshopId } = group;
  return (
    <Page
      game="flood"
      title={name}
      lead={progressOf(group)}
      moment={progressOf(group)}
      parent={
        workshopId
          ? { href: link("host", "workshop", workshopId), title: workshop ?? t("Workshop") }
          : undefined
      }
      summary={
        !group.ended && (
          <Steps names={group.steps.map((step) => STEP_NAMES[step])} current={STEP_NAMES[group.step]} />
        )
      }
    >
      <Halted why={group.halted} retry={() => table.retry()} />
      <Tabs
        base={base}
        current={tab}
        tabs={[
          {
            name: "round",
            icon: Dices,
            title: t("Round"),
            alerts: desk.requests.length + (desk.claims?.length ?? 0),
            content: <Round {...props} />,
          },
          { name: "players", icon: Users, title: t("Players"), content: <Seats {...props} /> },
          { name: "town", icon: Waves, title: t("Town"), content: <TownView {...props} /> },
          { name: "damage", title: t("Damage"), content: <DamageByRound {...props} /> },
          ...debriefTabs({
            name: dotted(workshop, name),
            tables: [table.id],
            removal: <Removal {...props} />,
          }),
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
