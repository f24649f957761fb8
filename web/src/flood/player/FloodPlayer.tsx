import { House, Newspaper, Play, Wallet } from "lucide-react";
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
import { Gone, Member } from "../../ui/Member.js";
import { Page } from "../../ui/Page.js";
import { Tabs } from "../../ui/Tabs.js";
import { t } from "../../ui/text.js";
import type { TableHandle } from "../documents.js";
import { News } from "../News.js";
import { lastRoundOf, moneyIn, nameOf, progressOf, STEP_NAMES, tableName } from "../wording.js";
import { Budget } from "./Budget.js";
import { Houses } from "./Houses.js";
import { Turn } from "./Turn.js";
import { Waiting } from "../../ui/Waiting.js";
import { Standings } from "../Standings.js";

interface SeatedProps {
  readonly table: TableHandle;
  readonly seat: string;
  readonly rejoinCode: string | null;
  readonly tab?: string;
}

function Seat({ table, seat, rejoinCode, tab }: SeatedProps): ReactNode {
  const group = useLive(table.root());
  const scenario = useLive(table.view("scenario", "current"));
  const rounds = useList(table.views("playerRounds", ofSeat(seat)))?.toSorted((a, b) => b.round - a.round);
  const player = group?.players.find((one) => one.seat === seat);
  const base = link("flood", table.id);
  const title =
    group && player ? t("{name} at {table}", { name: nameOf(player), table: tableName(group) }) : undefined;
  useRemember(base, t("Flood player"), title);
  if (!group || !scenario || !rounds || !title) return <Loading />;

  const accounts = rounds.filter(({ round }) => round <= lastRoundOf(group));
  // A round that counts for nothing still has the luck of the whole game, and the answers to its requests.
  const [last, counted] = [rounds[0], accounts[0]];
  const account = last &&
    counted && { ...counted, luck: last.luck, requests: last.requests, missed: last.missed };
  if (!account) {
    if (!group.ended && !player?.startsNextRound) return <Loading />;
    return (
      <Page game="flood" title={title} lead={progressOf(group)}>
        {group.ended ? (
          <Standings group={group} seat={seat} />
        ) : (
          <Waiting>{t("This round’s dice have fallen, so you start with the next round.")}</Waiting>
        )}
      </Page>
    );
  }

  const props = { table, group, scenario, account };
  const balances = {
    [t("Money")]: moneyIn(scenario)(account.spendableIncome),
    [t("Satisfaction")]: number(account.personalSatisfaction),
  };
  const summary = (
    <>
      {!group.ended && (
        <Steps names={group.steps.map((step) => STEP_NAMES[step])} current={STEP_NAMES[group.step]} />
      )}
      <Stats of={balances} />
    </>
  );
  const news = (
    <Card title={t("News so far")}>
      <News scenario={scenario} />
    </Card>
  );
  const alerts = tab && tab !== "now" && account.waitingFor && !group.ended ? 1 : 0;
  return (
    <Page
      game="flood"
      title={title}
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
            name: "now",
            icon: Play,
            title: t("Now"),
            alerts,
            content: <Turn {...props} accounts={accounts} />,
          },
          {
            name: "budget",
            icon: Wallet,
            title: t("Budget"),
            content: <Budget {...props} accounts={accounts} />,
          },
          { name: "houses", icon: House, title: t("Houses"), content: <Houses {...props} /> },
          { name: "news", icon: Newspaper, title: t("News"), content: news },
        ]}
      />
      <small>
        {t("To go on from another phone, join with {code}.", {
          code: <span className="code">{rejoinCode}</span>,
        })}
      </small>
    </Page>
  );
}

function LostSeat({ table }: { table: TableHandle }): ReactNode {
  const lost = useLive(table.view("formerMembers", useClient().uid));
  if (lost === undefined) return <Loading />;
  if (!lost) return <Gone game="flood" />;
  const { name, cause } = lost;
  return cause === "removed" ? (
    <Gone game="flood" title={t("Your seat has been removed")}>
      <p>
        {t(
          "The facilitator has removed the seat of {name}. If you want to play after all, ask them for a new code.",
          { name },
        )}
      </p>
    </Gone>
  ) : (
    <Gone game="flood" title={t("Your seat has moved")}>
      <p>
        {t(
          "{name} now plays on another phone. To bring the seat back here, enter the code that that phone shows, or ask the facilitator for it.",
          { name },
        )}
      </p>
    </Gone>
  );
}

export default function FloodPlayer({ id, tab }: { id: string; tab?: string }): ReactNode {
  const client = useClient();
  const table = client.floodTable(id);
  return (
    <Member of={table.view("members", client.uid)} gone={<LostSeat table={table} />}>
      {({ seat, rejoinCode }) => <Seat table={table} seat={seat ?? ""} rejoinCode={rejoinCode} tab={tab} />}
    </Member>
  );
}
