import { tzOffset } from "@date-fns/tz/tzOffset";
import { millisecondsInDay, millisecondsInMinute, minutesInHour } from "date-fns/constants";
import { z } from "zod";
import { required, show } from "../../core/index.js";
import type { CalendarSettings } from "../settings/calendarSettings.js";
import { slotOf } from "./calendar.js";

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const timeZoneSchema = z
  .string()
  .max(64)
  .refine(isTimeZone, { error: ({ input }) => `${show(input)} is not a time zone such as "Europe/London"` });

/**
 * Where a world's slots lie on the wall clock. Ticks are counted along local calendar days (numbered from
 * 1970-01-01) and never in hours, so a change to or from summer time neither adds nor drops one.
 */
export interface Timetable {
  readonly timeZone: string;
  readonly settings: { readonly calendar: CalendarSettings };
}

const offsetAt = (timeZone: string, time: number): number =>
  tzOffset(timeZone, new Date(time)) * millisecondsInMinute;

/** When a tick falls due on a local day. A time that comes twice counts once, the first time. */
export function dueTime({ timeZone, settings }: Timetable, tick: number, day: number): number {
  const timeOfDay = required(settings.calendar.slotTimes[slotOf(tick) - 1], "slot time");
  const [hours = 0, minutes = 0] = timeOfDay.split(":").map(Number);
  const wallClock = day * millisecondsInDay + (hours * minutesInHour + minutes) * millisecondsInMinute;
  const byOldOffset = wallClock - offsetAt(timeZone, wallClock - millisecondsInDay);
  const byNewOffset = wallClock - offsetAt(timeZone, wallClock + millisecondsInDay);
  const showsThatTime = (time: number): boolean => time + offsetAt(timeZone, time) === wallClock;
  // A time that the clocks skip shows under neither offset, and falls due as if they had not changed.
  return [byOldOffset, byNewOffset].find(showsThatTime) ?? byOldOffset;
}

/** The first local day on which a tick's slot comes after the given time. */
export function firstDayAfter(timetable: Timetable, tick: number, time: number): number {
  const today = Math.floor((time + offsetAt(timetable.timeZone, time)) / millisecondsInDay);
  return dueTime(timetable, tick, today) > time ? today : today + 1;
}
