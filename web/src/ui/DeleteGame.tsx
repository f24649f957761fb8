import type { ReactNode } from "react";
import { resultOf, type Receipt } from "../../../client/common.js";
import { forgetThisGame } from "../shell/recentGames.js";
import { link } from "../shell/route.js";
import { MoveButton } from "./MoveButton.js";
import { t } from "./text.js";

interface DeleteGameProps {
  readonly name: string;
  /** A sentence on what goes with it: "Its 3 tables and their 18 players go with it." */
  readonly loses: string;
  readonly send: () => Promise<Receipt>;
  /** Where to go afterwards. */
  readonly then?: string;
}

export function DeleteGame({ name, loses, send, then = link() }: DeleteGameProps): ReactNode {
  async function remove(): Promise<void> {
    await resultOf(send());
    forgetThisGame();
    location.replace(then);
  }
  const body = `${loses} ${t("This cannot be undone, so first download whatever you want to keep.")}`;
  const confirm = { title: t("Delete {name}?", { name }), body, yes: t("Delete for good"), grave: true };
  return (
    <MoveButton quiet confirm={confirm} send={remove}>
      {t("Delete {name}", { name })}
    </MoveButton>
  );
}
