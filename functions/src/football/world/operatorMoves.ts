import { formatAmount, ok, SERVER, type Result } from "../../core/index.js";
import type { MoveOf, WorldMove } from "../actions.js";
import { nextOpening } from "../clock/calendar.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { refuse } from "../refusals.js";
import type { WorldEvent } from "./events.js";
import type { World } from "./world.js";

export const PAUSED = refuse("paused", "The world is paused.");

export const HALTED = refuse(
  "halted",
  "A tick has failed, and the clock stands still until an operator sends `retry`.",
);

/** What an operator's move does to the world itself. */
export function operate(world: World, move: WorldMove): Result<WorldEvent> {
  switch (move.type) {
    case "advance":
      return advance(world, move);
    case "pause":
      return world.paused ? PAUSED : ok({ type: "paused" });
    case "resume":
      return world.paused
        ? ok({ type: "resumed", now: move.now })
        : refuse("not-paused", "The world is not paused.");
    case "retry":
      return world.run?.failure ? ok({ type: "retried" }) : refuse("not-halted", "No tick has failed.");
    case "addOperator":
      return addOperator(world, move.payload.uid);
  }
}

function advance(world: World, { payload, now }: MoveOf<"advance">): Result<WorldEvent> {
  if (world.paused) return PAUSED;
  if (world.run?.failure) return HALTED;
  let toTick = world.dueTick;
  for (let step = 0; step < payload.count; step++) {
    toTick = payload.by === "week" ? nextOpening({ tick: toTick, settings: world.settings }) : toTick + 1;
  }
  const { waitingTicks } = FOOTBALL_LIMITS;
  if (toTick - world.tick > waitingTicks) {
    return refuse("limit-reached", `A world can have ${formatAmount(waitingTicks)} ticks waiting.`);
  }
  return ok({ type: "advanced", toTick, now });
}

function addOperator(world: World, uid: string): Result<WorldEvent> {
  if (uid === SERVER || world.operators.includes(uid))
    return refuse("already-exists", "This user is an operator already.");
  if (world.operators.length >= FOOTBALL_LIMITS.operators) {
    return refuse("limit-reached", `A world can have ${FOOTBALL_LIMITS.operators} operators.`);
  }
  return ok({ type: "operatorAdded", uid });
}
