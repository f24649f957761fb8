import { ok, SERVER, type Result } from "../../core/index.js";
import type { MoveOf, WorldMove } from "../actions.js";
import { nextOpening } from "../clock/calendar.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { limitReached, refuse } from "../refusals.js";
import type { WorldEvent } from "./events.js";
import type { World } from "./world.js";

export const PAUSED = refuse("paused", "The world is paused.");

export const HALTED = refuse(
  "halted",
  "A tick has failed, and the clock stands still until an operator sends `retry`.",
);

/**
 * What an operator's move does to the world itself.
 * @param newCode Draws a code that owes nothing to the world's seed, which its creator may have named.
 */
export function operate(world: World, move: WorldMove, newCode: () => string): Result<WorldEvent> {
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
      return ok({ type: "retried" });
    case "addOperator":
      return addOperator(world, move.payload.uid);
    case "changeCode":
      return ok({ type: "codeChanged", joinCode: newCode() });
    case "startLeague":
      return world.settings.league
        ? refuse("league-started", "This world has a league already.")
        : ok({ type: "leagueStarted", league: move.payload.league });
  }
}

function advance(world: World, { payload, now }: MoveOf<"advance">): Result<WorldEvent> {
  if (world.paused) return PAUSED;
  if (world.run?.failure) return HALTED;
  // Tick 1 opens the week that a new world shows already. Worlds without a league have always counted that as a week.
  let toTick = payload.by === "week" && world.settings.league ? Math.max(1, world.dueTick) : world.dueTick;
  for (let step = 0; step < payload.count; step++) {
    toTick = payload.by === "week" ? nextOpening({ tick: toTick, settings: world.settings }) : toTick + 1;
  }
  if (toTick - world.tick > FOOTBALL_LIMITS.waitingTicks) {
    return limitReached("waitingTicks", (most) => `A world can have ${most} ticks waiting.`);
  }
  return ok({ type: "advanced", toTick, now });
}

function addOperator(world: World, uid: string): Result<WorldEvent> {
  if (uid === SERVER || world.operators.includes(uid))
    return refuse("already-exists", "This user is an operator already.");
  if (world.operators.length >= FOOTBALL_LIMITS.operators) {
    return limitReached("operators", (most) => `A world can have ${most} operators.`);
  }
  return ok({ type: "operatorAdded", uid });
}
