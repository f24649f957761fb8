import type { ReactNode } from "react";
import { Change } from "../../ui/figures.js";
import { Table } from "../../ui/Table.js";
import { t } from "../../ui/text.js";
import type { Report } from "../documents.js";
import { points } from "../wording.js";

type Strengths = Report["home"]["strengths"];

export const LINES = [
  ["goal", t("Goal"), t("Goal")],
  ["defence", t("Defence"), t("Def")],
  ["midfield", t("Midfield"), t("Mid")],
  ["attack", t("Attack"), t("Att")],
] as const;

const ITEMS = [
  ["players", t("Players")],
  ["position", t("Out of position")],
  ["fitness", t("Tiredness")],
  ["formation", t("Formation")],
  ["style", t("Style")],
  ["matchUp", t("Tactical edge")],
  ["home", t("At home")],
  ["training", t("Training")],
  ["day", t("Form on the day")],
] as const;

/** Each of a side's four strengths as the sum of its items. */
export function StrengthTable({ label, strengths }: { label: string; strengths: Strengths }): ReactNode {
  const signed = (by: number): string => (by > 0 ? "+" : "") + points(by);
  return (
    <div className="strengths">
      <Table
        label={label}
        rows={ITEMS.filter(([item]) => LINES.some(([line]) => strengths[line][item]))}
        columns={[
          { head: t("From"), cell: ([, name]) => name, total: t("Strength") },
          ...LINES.map(([line, , head]) => ({
            head,
            cell: ([item]: (typeof ITEMS)[number]) =>
              item === "players" ? (
                points(strengths[line][item])
              ) : (
                <Change by={strengths[line][item] ?? 0} format={signed} />
              ),
            total: points(strengths[line].total),
          })),
        ]}
      />
    </div>
  );
}
