import { ok, SERVER, type Refused, type Result } from "../../core/index.js";
import type { MoveOf, WorldMove } from "../actions.js";
import { nextOpening } from "../clock/calendar.js";
import { NO_LEAGUE } from "../club/team.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { HALTED, limitReached, NOT_READY, refuse } from "../refusals.js";
import type { LeagueSettings } from "../settings/leagueSettings.js";
import { whyNoMatches } from "../settings/settings.js";
import type { WorldEvent } from "../world/events.js";
import { isBuilding, type World } from "../world/world.js";

export const PAUSED = refuse("paused", "The world is paused.");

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
    case "addOperator":
      return addOperator(world, move.payload.uid);
    case "changeCode":
      return ok({ type: "codeChanged", joinCode: newCode() });
    case "startLeague":
      return startLeague(world, move.payload.league);
  }
}

function startLeague({ settings }: World, league: LeagueSettings): Result<WorldEvent> {
  if (settings.league) return refuse("league-started", "This world has a league already.");
  const fault = whyNoMatches(league, settings.calendar);
  return fault
    ? refuse("malformed-action", `league.divisionSize: ${fault}.`)
    : ok({ type: "leagueStarted", league });
}

function advance(world: World, { payload, now }: MoveOf<"advance">): Result<WorldEvent> {
  if (world.paused) return PAUSED;
  if (world.run?.failure) return HALTED;
  // Tick 1 opens the week that a new world shows already.
  let toTick = payload.by === "week" ? Math.max(1, world.dueTick) : world.dueTick;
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

/** A job that is creating clubs would leave some behind. */
export const whyNotDelete = (world: World): Refused | undefined =>
  isBuilding(world) && !world.run?.failure ? NOT_READY : undefined;

export function whyNoResults({ settings: { league } }: World): Refused | undefined {
  if (!league) return NO_LEAGUE;
  if (league.scores === "external") return undefined;
  return refuse("not-allowed", 'This league plays its own matches: its `scores` are not "external".');
}
