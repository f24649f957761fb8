import { opensWeek, slotOf } from "../clock/calendar.js";
import { recoveredFitness } from "../fitness.js";
import { openWeek } from "../season/week.js";
import { type Club } from "../club/club.js";
import type { CaughtUp } from "../club/events.js";

/**
 * The club after every tick up to this one, each taken once and in order. A club that is there already stays as
 * it is, which is why a repeated job, or a transfer in the middle of a tick, counts nothing twice.
 */
export function catchUp(club: Club, tick: number): Club {
  let current = club;
  while (current.tick < tick) current = afterNextTick(current);
  return current;
}

/** The club at the start of a commit: up to date, and rid of the papers that its last commit published. */
export function reopened(before: Club, { tick, order = 0, league }: Omit<CaughtUp, "type">): Club {
  const settings = league ? { ...before.settings, league } : before.settings;
  return catchUp({ ...before, papers: [], order, settings }, tick);
}

function afterNextTick(before: Club): Club {
  const club = { ...before, tick: before.tick + 1 };
  return recovered(opensWeek(club) ? openWeek(club) : club);
}

function recovered(club: Club): Club {
  const settings = club.settings.fitness;
  if (club.players.every(({ fitness }) => fitness === settings.cap)) return club;
  const slot = slotOf(club.tick);
  const players = club.players.map((player) =>
    player.fitness === settings.cap
      ? player
      : { ...player, fitness: recoveredFitness(player, slot, settings) },
  );
  return { ...club, players };
}
