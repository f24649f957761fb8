import { useEffect, type ReactNode } from "react";
import { useClient } from "../backend/session.js";
import { useLive } from "../backend/useLive.js";
import { Card } from "../ui/Card.js";
import { MoveButton } from "../ui/MoveButton.js";
import { t } from "../ui/text.js";
import { Waiting } from "../ui/Waiting.js";
import type { Namesake } from "./joining.js";
import { link } from "./route.js";
import type { Sent } from "./useMove.js";

/** Asked of someone who types a seated player's name: most often it is that player, on a new phone. */
export function SamePerson({
  namesake: { id, code, name },
  joinAnew,
}: {
  namesake: Namesake;
  joinAnew: () => Sent;
}): ReactNode {
  const client = useClient();
  const table = client.floodTable(id);
  const claim = useLive(table.view("claims", client.uid));
  const isSeated = Boolean(useLive(table.view("members", client.uid)));
  useEffect(() => {
    if (isSeated) location.replace(link("flood", id));
  }, [isSeated, id]);

  if (claim?.status === "pending") {
    return (
      <Card title={t("Show this to your facilitator")}>
        <p className="figure code">{claim.mark}</p>
        <Waiting>{t("Once they confirm it, you carry on here as {name}.", { name })}</Waiting>
        <MoveButton quiet send={joinAnew}>
          {t("No, I am someone else")}
        </MoveButton>
      </Card>
    );
  }
  return (
    <Card title={t("{name} is already playing. Is that you?", { name })}>
      {claim && (
        <p role="alert" className="notice" data-tone="bad">
          {t("The facilitator said no.")}
        </p>
      )}
      <MoveButton send={() => table.act("claimSeat", { code, name })}>{t("Yes, on a new phone")}</MoveButton>
      <MoveButton quiet send={joinAnew}>
        {t("No, I am someone else")}
      </MoveButton>
    </Card>
  );
}
