import { z } from "zod";
import { required, sumOf } from "../../core/index.js";
import { isWindowOpen, nextOpening, opensSeason, opensWeek } from "../clock/calendar.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { phaseSchema, type Phase } from "./viewSchemas.js";
import { shardsFor, type World } from "./world.js";

/** One shard's share of one phase of one tick. */
export const jobSchema = z.object({
  tick: z.int().min(0),
  phase: phaseSchema,
  shard: z.int().min(0),
  shards: z.int().min(1),
});
export type Job = z.infer<typeof jobSchema>;

/** What a shard, or all of them together, found. */
export const tallySchema = z.object({
  clubs: z.int().default(0),
  damagedClubs: z.array(z.string()).default([]),
  /** From a draw: what the world now has. */
  draw: z.object({ divisions: z.int(), npcClubs: z.int().optional() }).optional(),
  /** The phase has more to do than one job may, and runs again. */
  unfinished: z.boolean().optional(),
});
export type Tally = z.infer<typeof tallySchema>;

export function totalOf(tallies: readonly Tally[]): Tally {
  const damagedClubs = tallies
    .flatMap((tally) => tally.damagedClubs)
    .slice(0, FOOTBALL_LIMITS.damagedClubsShown);
  return { ...tallies[0], clubs: sumOf(tallies, (tally) => tally.clubs), damagedClubs };
}

type Stage = Pick<World, "tick" | "settings" | "divisions" | "leagueStartedTick">;

function leaguePhases(stage: Stage): Phase[] {
  const { settings, tick, divisions, leagueStartedTick } = stage;
  if (!settings.league || tick <= (leagueStartedTick ?? -1)) return [];
  if (!divisions || tick <= 1) return ["draw"];
  return opensSeason(stage) ? ["tables", "promotion", "draw", "matches"] : ["draw", "matches"];
}

/**
 * In every tick, each club has its recovery. As a week opens it has its week too, and then the league has its matchday.
 * In a transfer window NPC clubs then bid, and then answer. Auctions come last.
 */
export function phasesOf(stage: Stage): Phase[] {
  if (stage.tick === 0) return ["build", ...leaguePhases(stage)];
  if (!opensWeek(stage)) return ["clubs"];
  return [
    "clubs",
    ...leaguePhases(stage),
    ...(isWindowOpen(stage) ? (["bids", "answers"] as const) : []),
    "auctions",
  ];
}

/** The jobs of the phase in hand, by their fixed ids. */
export function jobsOf({ tick, run }: World): Map<string, Job> {
  if (!run) return new Map();
  const { phase, shards, attempt } = run;
  const retry = attempt > 1 ? `_try${attempt}` : "";
  const idOf = (shard: number): string => `${String(tick).padStart(7, "0")}_${phase}_${shard}${retry}`;
  return new Map(Array.from({ length: shards }, (_, shard) => [idOf(shard), { tick, phase, shard, shards }]));
}

/** These have a job for each division. */
const BY_DIVISION: readonly Phase[] = ["tables", "promotion", "matches"];

const BY_CLUB: readonly Phase[] = ["clubs", "bids", "answers"];

function withPhase(world: World, phase: Phase): World {
  const shards = BY_CLUB.includes(phase)
    ? shardsFor(world.clubs, world)
    : BY_DIVISION.includes(phase)
      ? world.divisions
      : 1;
  return { ...world, run: { phase, shards, attempt: 1, failure: null } };
}

/**
 * The next tick that gets jobs of its own. When an operator runs ahead, the slots of a week share one round of jobs:
 * each club still takes every one of them, in order.
 */
const nextStop = (world: World): number =>
  Math.max(world.tick + 1, Math.min(world.hurriedTick, nextOpening(world)));

/** An idle world begins its next tick, if one is due. */
export function withNextTickBegun(world: World): World {
  if (world.run || world.tick >= world.dueTick) return world;
  return withPhase({ ...world, tick: nextStop(world) }, "clubs");
}

/** Each tick's first phase draws up the list of damaged clubs afresh, and the later ones add to it. */
function withTally(before: World, phase: Phase, tally: Tally): World {
  if (phase === "build") return before;
  const known = phase === "clubs" ? [] : before.damagedClubs;
  const damagedClubs = [...new Set([...known, ...tally.damagedClubs])].slice(
    0,
    FOOTBALL_LIMITS.damagedClubsShown,
  );
  if (tally.draw) {
    const { divisions, npcClubs = before.npcClubs } = tally.draw;
    return { ...before, damagedClubs, divisions, npcClubs, clubs: Math.max(before.clubs, npcClubs) };
  }
  if (!BY_CLUB.includes(phase)) return { ...before, damagedClubs };
  const clubs = Math.max(before.clubs, tally.clubs);
  return { ...before, clubs, damagedClubs, missingClubs: clubs - tally.clubs };
}

export function withPhaseEnded(before: World, tally: Tally): World {
  const { phase } = required(before.run, "phase in hand");
  if (tally.unfinished) return retried(withTally(before, phase, tally));
  const world = { ...withTally(before, phase, tally), run: null };
  const phases = phasesOf(world);
  const next = phases[phases.indexOf(phase) + 1];
  return next ? withPhase(world, next) : { ...world, settledTick: world.tick };
}

export function halted(world: World, failure: string): World {
  return { ...world, run: { ...required(world.run, "phase in hand"), failure } };
}

/** The whole phase runs again. Clubs that have had it are left as they are. */
export function retried(world: World): World {
  const run = required(world.run, "phase in hand");
  return { ...world, run: { ...run, attempt: run.attempt + 1, failure: null } };
}
