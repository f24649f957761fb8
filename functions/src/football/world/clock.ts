import { millisecondsInDay } from "date-fns/constants";
import { slotOf } from "../clock/calendar.js";
import { dueTime, firstDayAfter } from "../clock/timetable.js";
import type { World } from "./world.js";

/** When the next tick falls due. */
export function nextTickAt(world: World): number {
  return dueTime(world, world.dueTick + 1, world.nextDay);
}

/** For how many whole days the next tick has been due. */
export function daysOverdue(world: World, time: number): number {
  return world.paused ? 0 : Math.floor((time - nextTickAt(world)) / millisecondsInDay);
}

function withOneMoreDue(world: World): World {
  const dueTick = world.dueTick + 1;
  return { ...world, dueTick, nextDay: world.nextDay + (slotOf(dueTick + 1) === 1 ? 1 : 0) };
}

/** Every slot up to this time is due, however many were missed. The same time again adds nothing. */
export function withTimePassed(world: World, time: number): World {
  let current = world;
  while (!current.paused && nextTickAt(current) <= time) current = withOneMoreDue(current);
  return current;
}

/** Ticks run ahead of their time. The next one then comes when its slot next does, and not days later. */
export function withTicksBroughtForward(world: World, toTick: number, now: number): World {
  let current = world;
  while (current.dueTick < toTick) current = withOneMoreDue(current);
  const nextDay = Math.min(current.nextDay, firstDayAfter(current, toTick + 1, now));
  return { ...current, hurriedTick: toTick, nextDay };
}

/** The tick in hand is finished, and any that were waiting are dropped. */
export function paused(world: World): World {
  return { ...world, paused: true, dueTick: world.tick, hurriedTick: world.tick };
}

/** Goes on with the slot that comes next, when its time of day next does. */
export function resumed(world: World, now: number): World {
  return { ...world, paused: false, nextDay: firstDayAfter(world, world.dueTick + 1, now) };
}
