import type { ReactNode } from "react";
import type { Refusal } from "../../../client/common.js";
import type { Sent } from "../shell/useMove.js";
import { Card } from "./Card.js";
import { MoveButton } from "./MoveButton.js";
import { t } from "./text.js";

/** Says that a game has stopped after a fault. Its host can start it again. */
export function Halted({ why, retry }: { why: Refusal | undefined; retry?: () => Sent }): ReactNode {
  if (!why) return null;
  return (
    <Card title={t("The game has stopped")} tone="bad">
      <p role="alert">
        {retry
          ? t("A fault stopped the game. Nothing is lost, and you can start it again.")
          : t("The game has stopped after a fault. Its host can start it again.")}
      </p>
      {retry && <MoveButton send={retry}>{t("Retry")}</MoveButton>}
    </Card>
  );
}
