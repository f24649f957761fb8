import type { ReactNode } from "react";
import { resultOf } from "../../../../client/index.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { t } from "../../ui/text.js";
import { operatedWorld } from "./operatedWorld.js";

async function advance(worldId: string, by: "slot" | "week"): Promise<void> {
  const world = await operatedWorld(worldId);
  const root = await world.root().until();
  // In a world without a league, the first tick opens the week that already shows.
  const count = by === "week" && root.tick === 0 && !root.league ? 2 : 1;
  const { tick } = await resultOf(world.act("advance", { by, count }));
  await world.root().until(({ settledTick, status }) => settledTick >= tick || status !== "running");
}

/** Runs the clock by hand, rather than waiting hours for the schedule. */
export function TickButtons({ worldId, asks }: { worldId: string; asks?: boolean }): ReactNode {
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
        send={() => advance(worldId, "slot")}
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
        send={() => advance(worldId, "week")}
      >
        {t("Next week")}
      </MoveButton>
    </div>
  );
}
