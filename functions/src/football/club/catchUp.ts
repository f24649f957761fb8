import { opensWeek, slotOf } from "../clock/calendar.js";
import { recoveredFitness } from "../fitness.js";
import { openWeek } from "../season/week.js";
import { CLUB_RULES, type Club } from "./club.js";
import type { CaughtUp } from "./events.js";

/**
 * The club after every tick up to this one, each taken once and in order. A club that is there already stays as
 * it is, which is why a repeated job, or a transfer in the middle of a tick, counts nothing twice.
 */
export function catchUp(club: Club, tick: number): Club {
  let current = club;
  while (current.tick < tick) current = afterNextTick(current);
  return current;
}

/** The club at the start of a step: up to date, and rid of the papers that its last step published. */
export function beginStep(
  before: Club,
  { tick, order, league }: Omit<CaughtUp, "type">,
  rules = CLUB_RULES,
): Club {
  const settings = league ? { ...before.settings, league } : before.settings;
  return catchUp({ ...before, papers: [], order, settings, ...(rules > 1 && { rules }) }, tick);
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
