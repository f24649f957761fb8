import { useState, type ReactNode } from "react";
import type { FloodGroupContract, View } from "../../../../client/common.js";
import { useList, useLive } from "../../backend/useLive.js";
import { ofRound } from "../../queries.js";
import { Card } from "../../ui/Card.js";
import { Select } from "../../ui/fields.js";
import { Change, Stats } from "../../ui/figures.js";
import { dotted, percent } from "../../ui/format.js";
import { Loading } from "../../ui/Loading.js";
import { Fold } from "../../ui/Rows.js";
import { Table, type Column } from "../../ui/Table.js";
import { t } from "../../ui/text.js";
import type { PlayerRound, TableProps } from "../documents.js";
import {
  changeIn,
  HAZARDS,
  hazardTitle,
  houseName,
  lastRoundOf,
  moneyIn,
  nameOf,
  playerName,
} from "../wording.js";
import { isAboutWater } from "../../../../reports/wording/index.js";

type RoundProps = TableProps & { readonly round: number };
type HouseRow = View<FloodGroupContract, "houseRounds">["houses"][number];

function AllHouses({ table, scenario, round }: RoundProps): ReactNode {
  const houses = useLive(table.view("houseRounds", round))?.houses.filter(({ released }) => released);
  if (!houses) return <Loading />;
  const damage = HAZARDS.map((hazard): Column<HouseRow> => ({
    head: hazardTitle(scenario, hazard),
    cell: (house) => (
      <Change by={-house[`${hazard}Damage`]} format={(by) => t("{points} over", { points: -by })} />
    ),
  }));
  const value: Column<HouseRow> = { head: t("Value"), cell: (house) => moneyIn(scenario)(house.marketValue) };
  return (
    <Table
      label={t("Every house")}
      rows={houses}
      columns={[{ head: t("House"), cell: ({ code }) => houseName(scenario, code) }, ...damage, value]}
    />
  );
}

export function DamageTable(props: RoundProps): ReactNode {
  const { table, scenario, round } = props;
  const groupRound = useLive(table.view("groupRounds", round));
  const accounts = useList(table.views("playerRounds", ofRound(round)));
  if (!groupRound || !accounts) return <Loading />;
  const { report, appliedDice: dice } = groupRound;
  if (!report || !dice) return <Risks {...props} />;

  const player: Column<PlayerRound> = {
    head: t("Player"),
    cell: ({ seat, name, house }) => (
      <>
        {nameOf({ seat, name })}
        <small>{houseName(scenario, house) ?? t("No house")}</small>
      </>
    ),
    total: t("Total"),
  };
  const penalty = (bill: PlayerRound | typeof report): ReactNode => (
    <Change by={-bill.satisfactionPluvialPenalty - bill.satisfactionFluvialPenalty} />
  );
  return (
    <Card title={t("Damage in round {round}", { round })}>
      <Stats
        of={{
          [hazardTitle(scenario, "pluvial")]: dice.pluvial,
          [hazardTitle(scenario, "fluvial")]: dice.fluvial,
          [isAboutWater(scenario) ? t("Houses flooded") : t("Houses hit")]: report.housesFlooded,
        }}
      />
      <Table
        label={t("Damage to each player")}
        rows={accounts}
        columns={[
          player,
          {
            head: hazardTitle(scenario, "pluvial"),
            cell: (row) => <Change by={-row.costPluvialDamage} format={changeIn(scenario)} />,
            total: <Change by={-report.costPluvialDamage} format={changeIn(scenario)} />,
          },
          {
            head: hazardTitle(scenario, "fluvial"),
            cell: (row) => <Change by={-row.costFluvialDamage} format={changeIn(scenario)} />,
            total: <Change by={-report.costFluvialDamage} format={changeIn(scenario)} />,
          },
          { head: t("Satisfaction"), cell: penalty, total: penalty(report) },
        ]}
      />
      <Fold title={t("Every house")}>
        <AllHouses {...props} />
      </Fold>
    </Card>
  );
}

function Risks({ table, group, scenario, round }: RoundProps): ReactNode {
  const risks = useList(table.views("houseRisks", ofRound(round)));
  if (!risks) return <Loading />;
  return (
    <Card title={t("Risk in round {round}", { round })}>
      <p className="muted">
        {t("No dice have fallen in this round. These are the odds as the houses stand.")}
      </p>
      <Table
        label={t("Risk of each house")}
        rows={risks.toSorted((a, b) => Number(a.owner === null) - Number(b.owner === null))}
        columns={[
          {
            head: t("House"),
            cell: ({ code, owner }) => dotted(houseName(scenario, code), playerName(group, owner)),
          },
          { head: t("Chance of damage"), cell: ({ floodChance }) => percent(floodChance) },
          { head: t("Expected cost"), cell: ({ expectedCost }) => moneyIn(scenario)(expectedCost) },
        ]}
      />
    </Card>
  );
}

export function DamageByRound(props: TableProps): ReactNode {
  const [chosen, setChosen] = useState<number>();
  const latest = Math.max(lastRoundOf(props.group), 1);
  const rounds = Array.from(
    { length: latest },
    (_, index) => [`${index + 1}`, t("Round {round}", { round: index + 1 })] as const,
  );
  const round = chosen ?? latest;
  return (
    <>
      {latest > 1 && (
        <Select
          label={t("Round")}
          options={rounds}
          value={round}
          onChange={({ target }) => setChosen(Number(target.value))}
        />
      )}
      <DamageTable {...props} round={round} />
    </>
  );
}
