import type { ReactNode } from "react";
import { Card } from "../../ui/Card.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { t } from "../../ui/text.js";
import type { Request, Scenario, SeatProps } from "../documents.js";
import { requestText } from "../wording.js";

function whyNot({ cause, note }: Request): string {
  switch (cause) {
    case "outbid":
      return t("Someone else got this house.");
    case "round-closed":
      return t("The round closed before the facilitator had decided, so it did not count.");
    case "game-ended":
      return t("The game ended before the facilitator had decided, so it did not count.");
    default:
      return note ?? t("The facilitator said no.");
  }
}

export const rejectionText = (scenario: Scenario, request: Request): string =>
  `${requestText(scenario, request)}. ${whyNot(request)}`;

export function OwnRequests({ table, group, scenario, account }: SeatProps): ReactNode {
  const { round, requests, missed = [] } = account;
  // What the last round's close turned down is news at the start of a round. After that it is in the budget.
  return [...(group.step === "news" || group.step === "selling" ? missed : []), ...requests].map((request) =>
    request.status === "rejected" ? (
      <Card key={request.id} title={t("Turned down")} tone="bad">
        <p role="status">{rejectionText(scenario, request)}</p>
      </Card>
    ) : (
      <Card key={request.id} title={t("Waiting for approval")} tone="warn">
        <p role="status">
          {requestText(scenario, request)}.{" "}
          {request.late && t("It came late, so it counts only if the facilitator agrees.")}
        </p>
        <MoveButton quiet send={() => table.act("withdraw", { round, move: request.move.kind })}>
          {t("Take it back")}
        </MoveButton>
      </Card>
    ),
  );
}
