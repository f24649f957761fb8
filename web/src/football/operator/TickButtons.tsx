import type { ReactNode } from "react";
import { resultOf } from "../../../../client/common.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { t } from "../../ui/text.js";
import type { WorldHandle } from "../documents.js";

async function advance(world: WorldHandle, by: "slot" | "week"): Promise<void> {
  const { tick } = await resultOf(world.act("advance", { by }));
  await world.root().until(({ settledTick, status }) => settledTick >= tick || status !== "running");
}

/** Runs the clock by hand, rather than waiting hours for the schedule. */
export function TickButtons({ world, asks }: { world: WorldHandle; asks?: boolean }): ReactNode {
  const question = (title: string, body: string) =>
    asks ? { title, body, yes: t("Move the clock on") } : undefined;
  return (
    <div className="buttons">
      <MoveButton
        quiet
        small
        confirm={question(
          t("Move on to the next slot?"),
          t(
            "A day has three slots, and players recover in each. If this one opens a new week, its matches are played and its wages paid, for every club.",
          ),
        )}
        send={() => advance(world, "slot")}
      >
        {t("Next slot")}
      </MoveButton>
      <MoveButton
        quiet
        small
        confirm={question(
          t("Open the next week now?"),
          t(
            "Its matches are played with the teams as they stand, wages are paid and offers may expire, for every club.",
          ),
        )}
        send={() => advance(world, "week")}
      >
        {t("Next week")}
      </MoveButton>
    </div>
  );
}
