import { z } from "zod";
import { joinCodeFor, required, SERVER } from "../../core/index.js";
import { firstDayAfter } from "../clock/timetable.js";
import type { LeagueMoment } from "../league/division.js";
import { settingsSchema } from "../settings/settings.js";
import type { WorldPlan } from "./plan.js";
import { phaseSchema } from "./viewSchemas.js";

/** The phase of a tick whose jobs are out. */
const runSchema = z.object({
  phase: phaseSchema,
  shards: z.int(),
  /** Raised whenever the phase runs again, so that its jobs have new ids. */
  attempt: z.int(),
  /** The error of a job that failed. It halts the world. */
  failure: z.string().nullable(),
});

/** A world's clock and rules. Its clubs are units of their own, and no chairman's move writes here. */
export const worldSchema = z.object({
  id: z.string(),
  name: z.string(),
  seed: z.string(),
  joinCode: z.string(),
  inviteOnly: z.boolean(),
  operators: z.array(z.string()),
  timeZone: z.string(),
  settings: settingsSchema,
  /** Those of the plan, and those that draws have founded since. */
  npcClubs: z.int(),

  paused: z.boolean(),
  /** The latest tick that has begun. */
  tick: z.int(),
  /** The latest tick that every club has had. */
  settledTick: z.int(),
  /** The latest tick whose time has come. The world works its way up to it. */
  dueTick: z.int(),
  /** The latest tick that an operator has asked for ahead of its time. */
  hurriedTick: z.int(),
  /** The local day on which the tick after `dueTick` falls. */
  nextDay: z.int(),
  run: runSchema.nullable(),

  /** The most that any tick has counted. No club is ever removed. */
  clubs: z.int(),
  /** Those that the last tick found, but had to leave out. */
  damagedClubs: z.array(z.string()),
  /** How many it did not find at all. */
  missingClubs: z.int(),

  /** As the last draw counted them. */
  divisions: z.int(),
  /** The tick in which an operator started the league. Only later ticks bring it to every club. */
  leagueStartedTick: z.int().nullable(),
});
export type World = z.infer<typeof worldSchema>;

export interface Creation {
  readonly worldId: string;
  readonly creator: string;
  readonly plan: WorldPlan;
  /** Drawn by the server. */
  readonly secret: string;
  readonly now: number;
}

export function shardsFor(clubs: number, { settings }: Pick<World, "settings">): number {
  return Math.max(1, Math.ceil(clubs / settings.clubsPerShard));
}

export const NOTHING_COUNTED = { missingClubs: 0, divisions: 0, leagueStartedTick: null };

export function createWorld({ worldId, creator, plan, secret, now }: Creation): World {
  const { name, inviteOnly, timeZone, settings, npcClubs } = plan;
  return {
    id: worldId,
    name,
    inviteOnly,
    timeZone,
    settings,
    npcClubs,
    seed: plan.seed ?? secret,
    joinCode: joinCodeFor(secret),
    operators: [...new Set([creator, ...plan.operators])].filter((uid) => uid !== SERVER),
    paused: false,
    tick: 0,
    settledTick: 0,
    dueTick: 0,
    hurriedTick: 0,
    nextDay: firstDayAfter(plan, 1, now),
    run: { phase: "build", shards: shardsFor(npcClubs, plan), attempt: 1, failure: null },
    clubs: npcClubs,
    damagedClubs: [],
    ...NOTHING_COUNTED,
  };
}

export const isOperator = ({ operators }: World, uid: string): boolean => operators.includes(uid);

export const isBuilding = (world: World): boolean => world.run !== null && world.tick === 0;

/** The world at one of its ticks, for the rules of its league. */
export function leagueMoment(
  { id, seed, settings, divisions }: Pick<World, "id" | "seed" | "settings" | "divisions">,
  tick: number,
): LeagueMoment {
  return {
    id,
    seed,
    tick,
    divisions,
    settings: { ...settings, league: required(settings.league, `league of ${id}`) },
  };
}
