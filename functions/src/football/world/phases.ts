import { z } from "zod";
import { required, sumOf } from "../../core/index.js";
import { isWindowOpen, opensSeason, opensWeek } from "../clock/calendar.js";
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
  /** From a draw: the divisions that the world now has, and whether more clubs wait than it could place. */
  draw: z.object({ divisions: z.int(), unfinished: z.boolean() }).optional(),
});
export type Tally = z.infer<typeof tallySchema>;

export function totalOf(tallies: readonly Tally[]): Tally {
  const damagedClubs = tallies
    .flatMap((tally) => tally.damagedClubs)
    .slice(0, FOOTBALL_LIMITS.damagedClubsShown);
  const draw = tallies[0]?.draw;
  return { clubs: sumOf(tallies, (tally) => tally.clubs), damagedClubs, ...(draw && { draw }) };
}

type Stage = Pick<World, "tick" | "settings" | "divisions" | "leagueStartedTick">;

function leaguePhases(stage: Stage): Phase[] {
  const { settings, tick, divisions, leagueStartedTick = -1 } = stage;
  if (!settings.league || tick <= leagueStartedTick) return [];
  if (!divisions || tick <= 1) return ["draw"];
  return opensSeason(stage) ? ["tables", "promotion", "draw", "matches"] : ["draw", "matches"];
}

/**
 * In every tick, each club has its recovery. As a week opens it has its week too, and then the league has its matchday.
 * In a transfer window NPC clubs then bid, and then answer.
 */
export function phasesOf(stage: Stage): Phase[] {
  if (stage.tick === 0) return ["build", ...leaguePhases(stage)];
  if (!opensWeek(stage)) return ["clubs"];
  return ["clubs", ...leaguePhases(stage), ...(isWindowOpen(stage) ? (["bids", "answers"] as const) : [])];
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

function withPhase(world: World, phase: Phase): World {
  const shards =
    phase === "draw"
      ? 1
      : BY_DIVISION.includes(phase)
        ? (world.divisions ?? 0)
        : shardsFor(world.clubs, world);
  return { ...world, run: { phase, shards, attempt: 1, failure: null } };
}

/** At most twelve weeks' papers for a club in one commit. */
const LONGEST_STRIDE = 36;

/**
 * The next tick that gets jobs of its own. When an operator runs ahead, ticks in which no two clubs deal with each
 * other share one round of jobs: each club still takes every one of them, in order.
 */
function nextStop(world: World): number {
  const last = Math.min(world.hurriedTick, world.tick + LONGEST_STRIDE);
  let tick = world.tick + 1;
  while (tick < last && phasesOf({ ...world, tick }).length === 1) tick++;
  return tick;
}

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
  if (tally.draw) return { ...before, damagedClubs, divisions: tally.draw.divisions };
  if (BY_DIVISION.includes(phase)) return { ...before, damagedClubs };
  const { missingClubs, ...world } = before;
  return {
    ...world,
    clubs: Math.max(world.clubs, tally.clubs),
    damagedClubs,
    ...(tally.clubs < world.clubs && { missingClubs: world.clubs - tally.clubs }),
  };
}

export function withPhaseEnded(before: World, tally: Tally): World {
  const { phase } = required(before.run, "phase in hand");
  if (tally.draw?.unfinished) return retried(withTally(before, phase, tally));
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
