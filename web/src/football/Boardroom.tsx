import type { ReactNode } from "react";
import { useList } from "../backend/useLive.js";
import { latestPapers } from "../queries.js";
import { Card } from "../ui/Card.js";
import { Change, Stats } from "../ui/figures.js";
import { dotted, number, words } from "../ui/format.js";
import { Fold, FoldedRow, Row, Rows } from "../ui/Rows.js";
import { Table } from "../ui/Table.js";
import type { Club, ClubProps, Finances } from "./documents.js";
import { dateText, pounds } from "./wording.js";

function Lines({ label, lines }: { label: string; lines: Finances["weekly"] }): ReactNode {
  return (
    <Table
      label={label}
      rows={lines}
      columns={[
        {
          head: label,
          cell: ({ kind, about }) => (
            <>
              {words(kind)}
              <small>{about}</small>
            </>
          ),
        },
        { head: "Pounds", cell: ({ amount }) => <Change by={amount} /> },
      ]}
    />
  );
}

function Staff({ club: { manager, stadium, coaches, scouts } }: { club: Club }): ReactNode {
  const staff = [
    ...coaches.map((coach) => ({ ...coach, post: `${words(coach.level)} coach, ${coach.focus}` })),
    ...scouts.map((scout) => ({ ...scout, post: "Scout" })),
  ];
  return (
    <Card title={stadium.name}>
      <Stats
        of={{ Seats: number(stadium.capacity), Manager: manager?.name, Style: words(manager?.style ?? "") }}
      />
      <Fold title="Coaches and scouts">
        <Rows>
          {staff.map(({ name, post, ability }, index) => (
            <Row key={index} title={name} about={`${post} · ability ${ability}`} />
          ))}
        </Rows>
      </Fold>
    </Card>
  );
}

export function Boardroom({ world, seat, finances, club }: ClubProps & { club: Club }): ReactNode {
  const ledger = useList(world.views("ledger", latestPapers(seat)));
  return (
    <>
      <Card title="Finances">
        <Stats of={{ Cash: pounds(finances.cash), "In open bids": pounds(finances.openBids) }} />
        <Lines label="Each week" lines={finances.weekly} />
      </Card>
      <Staff club={club} />
      <Card title="Ledger">
        <Rows empty="Nothing has been booked yet.">
          {ledger?.map((entry) => (
            <FoldedRow
              key={entry.number}
              title={`Balance ${pounds(entry.balance)}`}
              about={dotted(dateText(entry.date), entry.lines.map(({ kind }) => words(kind)).join(", "))}
            >
              <Lines label="Booked" lines={entry.lines} />
            </FoldedRow>
          ))}
        </Rows>
      </Card>
    </>
  );
}
