import type { ReactNode } from "react";
import { link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { Change } from "../../ui/figures.js";
import { count, number } from "../../ui/format.js";
import { Table } from "../../ui/Table.js";
import type { ConsumerRound, ProducerRound, SeatProps } from "../documents.js";

type Round = ProducerRound | ConsumerRound;

const REASONS: Record<Round["ledger"][number]["reason"], string> = {
  "top-up": "Top-up",
  "results-top-up": "Top-up for the next round",
  product: "Making the product",
  warrant: "Warrant",
  sales: "Sales",
  "warrant-refund": "Warrant refunded",
  "rewards-paid": "Paid to challengers",
  purchases: "Purchases",
  value: "Worth of your items",
  "challenge-fees": "Challenge fees",
  rewards: "Challenge rewards",
};

export function RoundScore({ record }: { record: Round }): ReactNode {
  return (
    <Table
      label={`Score of round ${record.round}`}
      rows={record.ledger}
      columns={[
        {
          head: "Item",
          cell: (line) => REASONS[line.reason] + (line.count > 1 ? ` (${line.count})` : ""),
          total: "Score this round",
        },
        { head: "Money", cell: (line) => <Change by={line.amount} /> },
        {
          head: "Points",
          cell: (line) => <Change by={line.points} />,
          total: record.score === null ? "–" : number(record.score),
        },
      ]}
    />
  );
}

export function FinalScore({ root, player, records }: SeatProps & { records: readonly Round[] }): ReactNode {
  return (
    <Card title={`You finished with ${count(player.totalScore, "point")}`}>
      <Table
        label="Score by round"
        rows={records.toSorted((a, b) => a.round - b.round)}
        columns={[
          { head: "Round", cell: ({ round }) => `Round ${round}`, total: "Total" },
          {
            head: "Points",
            cell: ({ score }) => <Change by={score ?? 0} />,
            total: number(player.totalScore),
          },
        ]}
      />
      {!root.experimentId && (
        <a className="button quiet" href={link()}>
          Back to the home page
        </a>
      )}
    </Card>
  );
}
