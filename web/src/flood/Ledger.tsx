import type { ReactNode } from "react";
import { Change } from "../ui/figures.js";
import { number } from "../ui/format.js";
import { Table } from "../ui/Table.js";
import { t } from "../ui/text.js";
import type { PlayerRound, Scenario } from "./documents.js";
import { changeIn, lineText, moneyIn } from "./wording.js";

export function Ledger({ scenario, account }: { scenario: Scenario; account: PlayerRound }): ReactNode {
  return (
    <Table
      label={t("Budget of round {round}", { round: account.round })}
      rows={account.lines}
      columns={[
        { head: t("Item"), cell: (line) => lineText(scenario, line), total: t("Total") },
        {
          head: t("Money"),
          cell: (line) => <Change by={line.money} format={changeIn(scenario)} />,
          total: moneyIn(scenario)(account.spendableIncome),
        },
        {
          // With a soft hyphen, or the column is wider than a small phone has room for.
          head: t("Satis\u00ADfaction"),
          cell: (line) => <Change by={line.satisfaction} />,
          total: number(account.personalSatisfaction),
        },
      ]}
    />
  );
}
