import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { link } from "../../shell/route.js";
import { Badge, Card } from "../../ui/Card.js";
import { count, dotted, words } from "../../ui/format.js";
import { FoldedRow, LinkRow, Rows } from "../../ui/Rows.js";
import { Table } from "../../ui/Table.js";
import type { StudyHandle, StudyMonitorView } from "../documents.js";
import { HostMoves } from "../HostMoves.js";
import { moneyText, progressOf } from "../wording.js";

export function StudyMarkets({
  study,
  monitor,
}: {
  study: StudyHandle;
  monitor: StudyMonitorView;
}): ReactNode {
  const markets = useList(study.views("markets"))?.toSorted((a, b) => a.group - b.group);
  return (
    <>
      <Card title="Treatments">
        <Table
          label="Treatments"
          rows={monitor.treatments}
          columns={[
            { head: "Treatment", cell: ({ name }) => name },
            { head: "People", cell: ({ people }) => people },
            { head: "Markets", cell: (treatment) => treatment.markets },
            { head: "Finished", cell: ({ finished }) => finished },
          ]}
        />
      </Card>
      <Card title="Markets">
        <Rows empty="No market has started yet.">
          {markets?.map(({ marketId, group, treatment, openStage, rounds, people, bots, away }) => (
            <LinkRow
              key={marketId}
              href={link("host", "market", marketId)}
              title={dotted(`Market ${group}`, treatment)}
              about={dotted(
                progressOf(openStage, rounds),
                count(people, "player"),
                bots > 0 && count(bots, "bot"),
              )}
              after={away.length > 0 && <Badge tone="warn">{away.length} away</Badge>}
            />
          ))}
        </Rows>
      </Card>
    </>
  );
}

export function StudyPeople({ study }: { study: StudyHandle }): ReactNode {
  const people = useList(study.views("participants"))?.toSorted((a, b) => a.number - b.number);
  return (
    <Card title="Participants">
      <Rows empty="Nobody has joined yet.">
        {people?.map(({ seat: participantId, status, market, payment }) => (
          <FoldedRow
            key={participantId}
            title={participantId}
            about={dotted(
              market && `${words(market.role)} in market ${market.group}`,
              payment && moneyText(payment.total, payment.currency),
            )}
            after={<Badge>{words(status)}</Badge>}
          >
            <HostMoves
              name={participantId}
              issueRejoinCode={() => study.act("issueRejoinCode", { participantId })}
              remove={() => study.act("remove", { participantId })}
            />
          </FoldedRow>
        ))}
      </Rows>
    </Card>
  );
}
