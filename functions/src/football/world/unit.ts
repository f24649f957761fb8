import { required, type UnitType } from "../../core/index.js";
import { paused, resumed, withTicksBroughtForward, withTimePassed } from "./clock.js";
import type { WorldEvent } from "./events.js";
import { halted, retried, withNextTickBegun, withPhaseEnded } from "./phases.js";
import { worldViews } from "./views.js";
import { createWorld, NOTHING_COUNTED, worldSchema, type World } from "./world.js";

function applyEvent(world: World, event: Exclude<WorldEvent, { type: "created" }>): World {
  switch (event.type) {
    case "timePassed":
      return withTimePassed(world, event.scheduleTime);
    case "advanced":
      return withTicksBroughtForward(world, event.toTick, event.now);
    case "postponed":
      return { ...world, nextDay: world.nextDay + event.days };
    case "paused":
      return paused(world);
    case "resumed":
      return resumed(world, event.now);
    case "phaseEnded":
      return withPhaseEnded(world, event);
    case "phaseFailed":
      return halted(world, event.failure);
    case "retried":
      return retried(world);
    case "operatorAdded":
      return { ...world, operators: [...new Set([...world.operators, event.uid])] };
    case "codeChanged":
      return { ...world, joinCode: event.joinCode };
    case "leagueStarted":
      return {
        ...world,
        settings: { ...world.settings, league: event.league },
        leagueStartedTick: world.tick,
      };
  }
}

export const worldUnit: UnitType<World, WorldEvent> = {
  format: {
    version: 3,
    schema: worldSchema,
    migrations: { 1: (body) => ({ ...NOTHING_COUNTED, ...(body as object) }), 2: (body) => body },
  },
  rulesVersion: 3,
  views: worldViews,
  unique: ["members"],
  evolve(world, event) {
    if (event.type === "created") return createWorld(event);
    return withNextTickBegun(applyEvent(required(world, "creation"), event));
  },
};
