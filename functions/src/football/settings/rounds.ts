import type { CalendarSettings } from "./calendarSettings.js";

/**
 * The matches that each of so many clubs has in so many weeks: at home and away, or else once each, or else as many
 * as there is time for. Of an odd number of clubs one rests each week, and all must still play equally often.
 */
export function matchesIn(weeks: number, clubs: number): number {
  const rounds = clubs - 1 + (clubs % 2);
  if (weeks >= rounds) return (clubs - 1) * (weeks >= 2 * rounds ? 2 : 1);
  return Math.max(0, clubs % 2 === 0 ? weeks : weeks - 1 - ((weeks - 1) % 2));
}

/** A season's first week has no matches, so that a chairman can pick a side from who is left. */
export const matchesInSeason = ({ weeksPerSeason }: CalendarSettings, clubs: number): number =>
  Math.max(1, matchesIn(weeksPerSeason - 1, clubs));
