import type { CalendarSettings } from "../settings/calendarSettings.js";
import { weekOf, type Moment } from "./calendar.js";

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
