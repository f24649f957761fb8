import { useState, type ReactNode } from "react";
import type { FloodGroupContract, View } from "../../../../client/index.js";
import { useList, useLive } from "../../backend/useLive.js";
import { ofRound } from "../../queries.js";
import { Card } from "../../ui/Card.js";
import { Select } from "../../ui/fields.js";
import { Change, Stats } from "../../ui/figures.js";
import { dotted, number, percent } from "../../ui/format.js";
import { Loading } from "../../ui/Loading.js";
import { Fold } from "../../ui/Rows.js";
import { Table, type Column } from "../../ui/Table.js";
import type { PlayerRound, TableProps } from "../documents.js";
import { HAZARDS, nameOf } from "../wording.js";

type RoundProps = TableProps & { readonly round: number };
type HouseRow = View<FloodGroupContract, "houseRounds">["houses"][number];

function AllHouses({ table, round }: RoundProps): ReactNode {
  const houses = useLive(table.view("houseRounds", round))?.houses.filter(({ released }) => released);
  if (!houses) return <Loading />;
  const damage = HAZARDS.map(({ hazard, name }): Column<HouseRow> => ({
    head: name,
    cell: (house) => <Change by={-house[`${hazard}Damage`]} format={(by) => `${-by} over`} />,
  }));
  const value: Column<HouseRow> = { head: "Value", cell: (house) => number(house.marketValue) };
  return (
    <Table
      label="Every house"
      rows={houses}
      columns={[{ head: "House", cell: ({ code }) => code }, ...damage, value]}
    />
  );
}

export function DamageTable(props: RoundProps): ReactNode {
  const { table, round } = props;
  const groupRound = useLive(table.view("groupRounds", round));
  const accounts = useList(table.views("playerRounds", ofRound(round)));
  if (!groupRound || !accounts) return <Loading />;
  const { report, appliedDice: dice } = groupRound;
  if (!report || !dice) return <Risks {...props} />;

  const player: Column<PlayerRound> = {
    head: "Player",
    cell: ({ name, house }) => (
      <>
        {name}
        <small>{house ?? "No house"}</small>
      </>
    ),
    total: "Total",
  };
  const penalty = (bill: PlayerRound | typeof report): ReactNode => (
    <Change by={-bill.satisfactionPluvialPenalty - bill.satisfactionFluvialPenalty} />
  );
  return (
    <Card title={`Damage in round ${round}`}>
      <Stats of={{ Rain: dice.pluvial, River: dice.fluvial, "Houses flooded": report.housesFlooded }} />
      <Table
        label="Damage to each player"
        rows={accounts}
        columns={[
          player,
          {
            head: "Rain",
            cell: (row) => <Change by={-row.costPluvialDamage} />,
            total: <Change by={-report.costPluvialDamage} />,
          },
          {
            head: "River",
            cell: (row) => <Change by={-row.costFluvialDamage} />,
            total: <Change by={-report.costFluvialDamage} />,
          },
          { head: "Satisfaction", cell: penalty, total: penalty(report) },
        ]}
      />
      <Fold title="Every house">
        <AllHouses {...props} />
      </Fold>
    </Card>
  );
}

function Risks({ table, group, round }: RoundProps): ReactNode {
  const risks = useList(table.views("houseRisks", ofRound(round)));
  if (!risks) return <Loading />;
  return (
    <Card title={`Risk in round ${round}`}>
      <p className="muted">The dice have not fallen. These are the odds as the houses stand now.</p>
      <Table
        label="Risk of each house"
        rows={risks.toSorted((a, b) => Number(a.owner === null) - Number(b.owner === null))}
        columns={[
          { head: "House", cell: ({ code, owner }) => dotted(code, nameOf(group, owner)) },
          { head: "Chance of a flood", cell: ({ floodChance }) => percent(floodChance) },
          { head: "Expected cost", cell: ({ expectedCost }) => number(Math.round(expectedCost)) },
        ]}
      />
    </Card>
  );
}

export function DamageByRound(props: TableProps): ReactNode {
  const [chosen, setChosen] = useState<number>();
  const latest = props.group.round;
  const rounds = Array.from(
    { length: latest },
    (_, index) => [`${index + 1}`, `Round ${index + 1}`] as const,
  );
  const round = chosen ?? latest;
  return (
    <>
      {latest > 1 && (
        <Select
          label="Round"
          options={rounds}
          value={round}
          onChange={({ target }) => setChosen(Number(target.value))}
        />
      )}
      <DamageTable {...props} round={round} />
    </>
  );
}
