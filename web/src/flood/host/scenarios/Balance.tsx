import type { ReactNode } from "react";
import type { Balance as Figures } from "../../../../../functions/src/flood/index.js";
import { householdName } from "../../../../../reports/flood/index.js";
import { useLive } from "../../../backend/useLive.js";
import { number, percent } from "../../../ui/format.js";
import { Loading } from "../../../ui/Loading.js";
import { Table, type Column } from "../../../ui/Table.js";
import { locale, t } from "../../../ui/text.js";
import { moneyIn } from "../../wording.js";
import type { WholeScenario } from "./library.js";
import { Outline } from "./Outline.js";

interface Played {
  readonly scenario: WholeScenario;
  readonly balance: Figures;
}

const BOT_NAMES = {
  careless: t("Buys no protection"),
  insured: t("Buys insurance"),
  protective: t("Protects the house"),
};
const PATIENCE_MS = 120_000;

function usePlayed(key: string, load: () => Promise<WholeScenario>): Played | null | undefined {
  return useLive<Played>({
    key,
    watch(next, fail = console.error) {
      const worker = new Worker(new URL("balanceWorker.ts", import.meta.url), { type: "module" });
      worker.onerror = ({ message }) => fail(new Error(message));
      load().then((scenario) => {
        worker.onmessage = ({ data }: MessageEvent<Figures>) => next({ scenario, balance: data });
        worker.postMessage(scenario);
      }, fail);
      return () => worker.terminate();
    },
  });
}

function figure<Row>(
  head: string,
  value: (row: Row) => number | null,
  format: (value: number) => string,
): Column<Row> {
  const cell = (row: Row): string => {
    const known = value(row);
    return known === null ? "–" : format(known);
  };
  return { head, cell };
}

/** How bots fare in a scenario, by household, by strategy and by community. */
export function Balance({ id, load }: { id: string; load: () => Promise<WholeScenario> }): ReactNode {
  const played = usePlayed(id, load);
  if (!played) return <Loading patience={PATIENCE_MS} />;
  const { scenario, balance } = played;
  const money = moneyIn(scenario);
  const outcomes: Column<Omit<Figures["byBot"][number], "bot">>[] = [
    figure(t("Wins"), (row) => row.winShare, percent),
    figure(t("Satisfaction"), (row) => row.meanSatisfaction, number),
    figure(t("Ends in debt"), (row) => row.inDebtShare, percent),
    figure(t("Rounds with damage"), (row) => row.floodedShare, percent),
    figure(t("Rounds without a house"), (row) => row.homelessShare, percent),
  ];
  return (
    <>
      <Outline scenario={scenario} />
      <h3>{t("Who tends to win")}</h3>
      <p className="muted">
        {t(
          "Bots played {games} games, {players} to a table. In an even game each wins {share} of the time. They do not save, haggle or read the news, so use this to compare versions, and not to predict a room.",
          {
            games: balance.games,
            players: balance.playersPerGame,
            share: percent(1 / balance.playersPerGame),
          },
        )}
      </p>
      <Table
        label={t("By household")}
        rows={balance.byWelfareType}
        columns={[
          {
            head: t("Household"),
            cell: ({ welfareType }) => householdName(scenario, welfareType, { locale, t }),
          },
          ...outcomes,
        ]}
      />
      <Table
        label={t("By strategy")}
        rows={balance.byBot}
        columns={[{ head: t("Strategy"), cell: ({ bot }) => BOT_NAMES[bot] }, ...outcomes]}
      />
      <Table<Figures["byCommunity"][number]>
        label={t("By community")}
        rows={balance.byCommunity}
        columns={[
          {
            head: t("Community"),
            cell: ({ community }) => scenario.communities.find((one) => one.id === community)?.name,
          },
          figure(t("Residents"), (row) => row.residentShare, percent),
          figure(t("Rounds with damage"), (row) => row.floodedShare, percent),
          figure(t("Repairs a round"), (row) => row.meanDamage, money),
          figure(t("Tax a round"), (row) => row.meanTax, money),
        ]}
      />
    </>
  );
}
