import { z } from "zod";
import { required, sumOf } from "../../core/index.js";
import { opensWeek, type Moment } from "../clock/calendar.js";
import { isWindowOpen } from "../clock/window.js";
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
});
export type Tally = z.infer<typeof tallySchema>;

export function totalOf(tallies: readonly Tally[]): Tally {
  const damagedClubs = tallies
    .flatMap((tally) => tally.damagedClubs)
    .slice(0, FOOTBALL_LIMITS.damagedClubsShown);
  return { clubs: sumOf(tallies, (tally) => tally.clubs), damagedClubs };
}

/** Every club has its week and its recovery; then, as a window week opens, NPC clubs bid; then they answer. */
export function phasesOf(moment: Moment): Phase[] {
  return opensWeek(moment) && isWindowOpen(moment) ? ["clubs", "bids", "answers"] : ["clubs"];
}

/** The jobs of the phase in hand, by their fixed ids. */
export function jobsOf({ tick, run }: World): Map<string, Job> {
  if (!run) return new Map();
  const { phase, shards, attempt } = run;
  const retry = attempt > 1 ? `_try${attempt}` : "";
  const idOf = (shard: number): string => `${String(tick).padStart(7, "0")}_${phase}_${shard}${retry}`;
  return new Map(Array.from({ length: shards }, (_, shard) => [idOf(shard), { tick, phase, shard, shards }]));
}

function withPhase(world: World, phase: Phase): World {
  return { ...world, run: { phase, shards: shardsFor(world.clubs, world), attempt: 1, failure: null } };
}

/** At most twelve weeks' papers, so that a page of clubs fits one commit. */
const LONGEST_STRIDE = 36;

/**
 * The next tick that gets jobs of its own. When an operator runs ahead, ticks in which no two clubs deal with each
 * other share one round of jobs: each club still takes every one of them, in order.
 */
function nextStop({ tick: from, hurriedTick, settings }: World): number {
  const last = Math.min(hurriedTick, from + LONGEST_STRIDE);
  let tick = from + 1;
  while (tick < last && !phasesOf({ tick, settings }).includes("bids")) tick++;
  return tick;
}

/** An idle world begins its next tick, if one is due. */
export function withNextTickBegun(world: World): World {
  if (world.run || world.tick >= world.dueTick) return world;
  return withPhase({ ...world, tick: nextStop(world) }, "clubs");
}

/** Each tick's first phase draws up the list of damaged clubs afresh, and the later ones add to it. */
function withTally({ missingClubs, ...world }: World, phase: Phase, tally: Tally): World {
  if (phase === "build") return world;
  const known = phase === "clubs" ? [] : world.damagedClubs;
  const damaged = [...new Set([...known, ...tally.damagedClubs])];
  return {
    ...world,
    clubs: Math.max(world.clubs, tally.clubs),
    damagedClubs: damaged.slice(0, FOOTBALL_LIMITS.damagedClubsShown),
    ...(tally.clubs < world.clubs && { missingClubs: world.clubs - tally.clubs }),
  };
}

export function withPhaseEnded(before: World, tally: Tally): World {
  const { phase } = required(before.run, "phase in hand");
  const world = { ...withTally(before, phase, tally), run: null };
  const phases = phasesOf(world);
  const next = phase === "build" ? undefined : phases[phases.indexOf(phase) + 1];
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
