import { randomFor } from "../../core/index.js";
import { weekOf, seasonNumber } from "../clock/calendar.js";
import type { LeagueSettings } from "../settings/leagueSettings.js";
import { matchesInSeason } from "../settings/rounds.js";
import { entrantOf, type LeagueMoment, type Programme } from "./division.js";
import { drawFixtures } from "./fixtures.js";
import type { ClubFace } from "./schemas.js";

export function drawProgramme(now: LeagueMoment, number: number, clubs: readonly ClubFace[]): Programme {
  const { calendar } = now.settings;
  // A draw is made as a week opens, before its matches. A world's first week has none, and nor has a season's.
  const weeks = {
    first: weekOf(now) + Number(now.tick <= 1 || weekOf(now) === 1),
    last: calendar.weeksPerSeason,
  };
  const random = randomFor(now.seed, "fixtures", seasonNumber(now), number);
  const fixtures = drawFixtures(
    random,
    clubs.map(({ id }) => id),
    weeks,
  );
  const matches = (2 * fixtures.length) / clubs.length;
  const isShort = 2 * matches < matchesInSeason(calendar, clubs.length);
  return { clubs: clubs.map(entrantOf), formerClubs: [], fixtures, isShort };
}

/** A division's weight in an exchange of clubs. A season of a few matches moves nobody. */
export const sizeThatCounts = (clubs: number, isShort: boolean): number => (isShort ? 0 : clubs);

/** How many clubs two neighbouring divisions exchange: the setting, but no more than about a third of the smaller. */
export function exchangedBetween(sizes: readonly [number, number], { promoted }: LeagueSettings): number {
  return Math.min(promoted, Math.floor((Math.min(...sizes) + 1) / 3));
}
