import type { ReactNode } from "react";
import { Card } from "../../ui/Card.js";
import { MoveButton } from "../../ui/MoveButton.js";
import type { SeatProps } from "../documents.js";

export function OwnRequests({ table, account: { round, requests } }: SeatProps): ReactNode {
  return requests.map(({ id, status, text, reason, move }) =>
    status === "rejected" ? (
      <Card key={id} title="Turned down" tone="bad">
        <p role="status">
          {text}: {reason}
        </p>
      </Card>
    ) : (
      <Card key={id} title="Waiting for approval" tone="warn">
        <p role="status">{text}</p>
        <MoveButton quiet send={() => table.act("withdraw", { round, move: move.kind })}>
          Take it back
        </MoveButton>
      </Card>
    ),
  );
}
