import { useState, type ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { link } from "../../shell/route.js";
import { Badge, Card, Columns } from "../../ui/Card.js";
import { dotted, number } from "../../ui/format.js";
import { LinkRow, Rows } from "../../ui/Rows.js";
import { Table } from "../../ui/Table.js";
import { t } from "../../ui/text.js";
import type { StudyProps } from "../documents.js";
import { progressOf } from "../wording.js";
import { latestMarkets, PAGE } from "./queries.js";

export function StudyMarkets({ study, monitor }: StudyProps): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const markets = useList(study.views("markets", latestMarkets(limit)));
  return (
    <Columns>
      <Card title={t("Markets")}>
        <Rows empty={t("No market has started yet.")}>
          {markets?.map((market) => {
            const { marketId, group, treatment, openStage, people, bots, away, paused } = market;
            const isOver = openStage.name === "Finished";
            return (
              <LinkRow
                key={marketId}
                href={link("host", "market", marketId)}
                title={dotted(t("Market {group}", { group }), treatment)}
                about={dotted(
                  progressOf(openStage, market),
                  t("{people, plural, one {# person} other {# people}}", { people }),
                  bots > 0 && t("{bots, plural, one {# bot} other {# bots}}", { bots }),
                  away.length > 0 && t("{away} away", { away: away.length }),
                )}
                after={paused && !isOver && <Badge tone="warn">{t("Paused")}</Badge>}
              />
            );
          })}
        </Rows>
        {markets?.length === limit && (
          <button className="quiet" onClick={() => setLimit(limit * 2)}>
            {t("Show more")}
          </button>
        )}
      </Card>
      <Card title={t("Treatments")}>
        <Table
          label={t("Treatments")}
          rows={monitor.treatments}
          columns={[
            { head: t("Treatment"), cell: ({ name }) => name },
            { head: t("People"), cell: ({ people }) => number(people) },
            { head: t("Markets"), cell: (treatment) => number(treatment.markets) },
            { head: t("Finished"), cell: ({ finished }) => number(finished) },
          ]}
        />
      </Card>
    </Columns>
  );
}
