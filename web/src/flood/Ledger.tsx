import type { ReactNode } from "react";
import { Change } from "../ui/figures.js";
import { number } from "../ui/format.js";
import { Table } from "../ui/Table.js";
import type { PlayerRound } from "./documents.js";

export function Ledger({ account }: { account: PlayerRound }): ReactNode {
  return (
    <Table
      label={`Budget of round ${account.round}`}
      rows={account.lines}
      columns={[
        { head: "Item", cell: (line) => line.text, total: "Total" },
        { head: "Money", cell: (line) => <Change by={line.money} />, total: number(account.spendableIncome) },
        {
          head: "Satisfaction",
          cell: (line) => <Change by={line.satisfaction} />,
          total: number(account.personalSatisfaction),
        },
      ]}
    />
  );
}
