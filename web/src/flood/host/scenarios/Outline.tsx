import { useMemo, type ReactNode } from "react";
import { outlineOf } from "../../../../../functions/src/flood/index.js";
import { doubtText } from "../../../../../reports/flood/index.js";
import { householdName } from "../../../../../reports/flood/index.js";
import { percent, signed } from "../../../ui/format.js";
import { Table } from "../../../ui/Table.js";
import { locale, number, t } from "../../../ui/text.js";
import { moneyIn } from "../../wording.js";
import type { WholeScenario } from "./library.js";

/** What follows from a scenario's numbers alone: who can afford what, which places are hit, and which measures pay. */
export function Outline({ scenario }: { scenario: WholeScenario }): ReactNode {
  const { households, communities, measures, doubts } = useMemo(() => outlineOf(scenario), [scenario]);
  const money = moneyIn(scenario);
  const wording = { locale, t };
  return (
    <>
      {doubts.map((doubt, index) => (
        <p key={index} className="notice" data-tone="warn">
          {doubtText(scenario, doubt, wording)}
        </p>
      ))}
      <h3>{t("Who can afford what")}</h3>
      <Table
        label={t("Who can afford what")}
        rows={households}
        columns={[
          { head: t("Household"), cell: ({ id }) => householdName(scenario, id, wording) },
          {
            head: t("Houses within reach in round 1"),
            cell: ({ affordable, houses }) => `${affordable} / ${houses}`,
          },
        ]}
      />
      <h3>{t("How often each place is hit")}</h3>
      <Table
        label={t("How often each place is hit")}
        rows={communities}
        columns={[
          { head: t("Community"), cell: ({ id }) => scenario.communities.find((one) => one.id === id)?.name },
          {
            head: t("Chance of damage in round 1"),
            cell: ({ floodChance }) => (floodChance === null ? "–" : percent(floodChance)),
          },
        ]}
      />
      <h3>{t("Which measures pay")}</h3>
      <Table
        label={t("Which measures pay")}
        rows={measures.flatMap((measure) => {
          const type = scenario.measureTypes.find(({ id }) => id === measure.id);
          return type ? { ...measure, type } : [];
        })}
        columns={[
          { head: t("Measure"), cell: ({ type }) => type.name },
          { head: t("Price"), cell: ({ price }) => money(price) },
          { head: t("Repairs saved a round"), cell: ({ savedCost }) => money(savedCost) },
          { head: t("Satisfaction saved a round"), cell: ({ savedPenalty }) => number(savedPenalty, 2) },
          { head: t("Satisfaction on buying"), cell: ({ type }) => signed(type.satisfaction) },
        ]}
      />
    </>
  );
}
