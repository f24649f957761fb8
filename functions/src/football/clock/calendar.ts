import { z } from "zod";
import type { CalendarSettings } from "../settings/calendarSettings.js";

export const SLOTS_PER_DAY = 3;
export type Slot = 1 | 2 | 3;

export const gameDateSchema = z.object({
  era: z.int().min(1),
  season: z.int().min(1).describe("Within the era"),
  week: z.int().min(1).describe("Within the season"),
});
export type GameDate = z.infer<typeof gameDateSchema>;

/** A tick, and the calendar that gives it a date. Tick 0 is a world as created; tick 1 opens its first week. */
export interface Moment {
  readonly tick: number;
  readonly settings: { readonly calendar: CalendarSettings };
}

export function slotOf(tick: number): Slot {
  return (((tick + SLOTS_PER_DAY - 1) % SLOTS_PER_DAY) + 1) as Slot;
}

const ticksPerWeek = ({ settings }: Moment): number => SLOTS_PER_DAY * settings.calendar.daysPerWeek;

export function opensWeek(moment: Moment): boolean {
  return moment.tick % ticksPerWeek(moment) === 1;
}

/** The first tick after this one that opens a week. */
export function nextOpening(moment: Moment): number {
  return Math.ceil(moment.tick / ticksPerWeek(moment)) * ticksPerWeek(moment) + 1;
}

/** Weeks since the start of the first season. Offers and bans count in these, as they never start again. */
export function weeksPassed(moment: Moment): number {
  const sinceCreation = Math.floor(Math.max(0, moment.tick - 1) / ticksPerWeek(moment));
  return moment.settings.calendar.firstWeek - 1 + sinceCreation;
}

export function weekOf(moment: Moment): number {
  return (weeksPassed(moment) % moment.settings.calendar.weeksPerSeason) + 1;
}

/** Counted from 1, across eras. */
export function seasonNumber(moment: Moment): number {
  return Math.floor(weeksPassed(moment) / moment.settings.calendar.weeksPerSeason) + 1;
}

export function opensSeason(moment: Moment): boolean {
  return opensWeek(moment) && moment.tick > 1 && weekOf(moment) === 1;
}

export function dateAfter(weeks: number, { weeksPerSeason, seasonsPerEra }: CalendarSettings): GameDate {
  const seasons = Math.floor(weeks / weeksPerSeason);
  return {
    era: Math.floor(seasons / seasonsPerEra) + 1,
    season: (seasons % seasonsPerEra) + 1,
    week: (weeks % weeksPerSeason) + 1,
  };
}

export function dateOf(moment: Moment): GameDate {
  return dateAfter(weeksPassed(moment), moment.settings.calendar);
}

export function describeDate({ era, season, week }: GameDate): string {
  return `week ${week} of season ${season}, era ${era}`;
}

type Window = CalendarSettings["windows"][number];

const deadlineOf = (window: Window): number => window.firstWeek + window.activity.length - 1;

function windowAt(week: number, { windows }: CalendarSettings): Window | undefined {
  return windows.find((window) => week >= window.firstWeek && week <= deadlineOf(window));
}

/** From 0 to 1: how busy NPC clubs are in a week of the season. It is 0 outside the windows. */
export function activityLevel(week: number, calendar: CalendarSettings): number {
  const window = windowAt(week, calendar);
  return window?.activity[week - window.firstWeek] ?? 0;
}

/** Weeks until the window closes, this one included: 1 on the deadline, and 0 while no window is open. */
export function windowWeeksLeft(moment: Moment): number {
  const week = weekOf(moment);
  const window = windowAt(week, moment.settings.calendar);
  return window ? deadlineOf(window) - week + 1 : 0;
}

export function isWindowOpen(moment: Moment): boolean {
  return windowWeeksLeft(moment) > 0;
}

export function isDeadline(moment: Moment): boolean {
  return windowWeeksLeft(moment) === 1;
}

/** The week in which a window next opens, this season or next. A world may have no windows. */
export function nextWindowWeek(moment: Moment): number | undefined {
  const { windows } = moment.settings.calendar;
  return (windows.find(({ firstWeek }) => firstWeek > weekOf(moment)) ?? windows[0])?.firstWeek;
}
