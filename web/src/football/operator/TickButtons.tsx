import type { ReactNode } from "react";
import { resultOf } from "../../../../client/index.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { operatedWorld } from "./operatedWorld.js";

async function advance(worldId: string, by: "slot" | "week"): Promise<void> {
  const world = await operatedWorld(worldId);
  const { tick } = await resultOf(world.act("advance", { by }));
  await world.root().until(({ settledTick, status }) => settledTick >= tick || status !== "running");
}

/** Runs the clock by hand, rather than waiting hours for the schedule. */
export function TickButtons({ worldId }: { worldId: string }): ReactNode {
  return (
    <div className="buttons">
      <MoveButton quiet small send={() => advance(worldId, "slot")}>
        Next tick
      </MoveButton>
      <MoveButton quiet small send={() => advance(worldId, "week")}>
        Next week
      </MoveButton>
    </div>
  );
}
