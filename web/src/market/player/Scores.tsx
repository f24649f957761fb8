import type { ReactNode } from "react";
import { link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { Change } from "../../ui/figures.js";
import { number } from "../../ui/format.js";
import { Table } from "../../ui/Table.js";
import { t } from "../../ui/text.js";
import type { ConsumerRound, ProducerRound, SeatProps } from "../documents.js";
import { roundName } from "../wording.js";

type Round = ProducerRound | ConsumerRound;

const REASONS: Record<Round["ledger"][number]["reason"], string> = {
  "top-up": t("Top-up"),
  "results-top-up": t("Top-up for this round"),
  product: t("Making the product"),
  warrant: t("Warrant"),
  certificate: t("Certificate"),
  sales: t("Sales"),
  "warrant-refund": t("Warrant refunded"),
  "rewards-paid": t("Paid to challengers"),
  purchases: t("Purchases"),
  value: t("Worth of your items"),
  "challenge-fees": t("Challenge fees"),
  rewards: t("Challenge rewards"),
};

export function RoundScore({ record }: { record: Round }): ReactNode {
  return (
    <Table
      label={t("Score this round")}
      rows={record.ledger}
      columns={[
        {
          head: t("Item"),
          cell: (line) => REASONS[line.reason] + (line.count > 1 ? ` (${line.count})` : ""),
          total: t("Score this round"),
        },
        { head: t("Coins"), cell: (line) => <Change by={line.amount} /> },
        {
          head: t("Points"),
          cell: (line) => <Change by={line.points} />,
          total: record.score === null ? "–" : number(record.score),
        },
      ]}
    />
  );
}

export function FinalScore({ root, player, records }: SeatProps & { records: readonly Round[] }): ReactNode {
  return (
    <Card
      title={t("You finished with {points, plural, one {# point} other {# points}}", {
        points: player.totalScore,
      })}
    >
      <Table
        label={t("Score by round")}
        rows={records.filter(({ practice }) => !practice).toSorted((a, b) => a.round - b.round)}
        columns={[
          { head: t("Round"), cell: ({ round }) => roundName(round, root.settings), total: t("Total") },
          {
            head: t("Points"),
            cell: ({ score }) => <Change by={score ?? 0} />,
            total: number(player.totalScore),
          },
        ]}
      />
      {!root.experimentId && (
        <a className="button quiet" href={link()}>
          {t("Back to the home page")}
        </a>
      )}
    </Card>
  );
}
