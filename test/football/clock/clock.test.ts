import { describe, expect, test } from "vitest";
import { check } from "../../../functions/src/core/index.js";
import { dateOf, opensWeek, seasonNumber, slotOf } from "../../../functions/src/football/clock/calendar.js";
import { settingsSchema } from "../../../functions/src/football/settings/settings.js";
import {
  nextTickAt,
  paused,
  resumed,
  withTicksBroughtForward,
  withTimePassed,
} from "../../../functions/src/football/world/clock.js";
import { worldPlanSchema } from "../../../functions/src/football/world/plan.js";
import { createWorld } from "../../../functions/src/football/world/world.js";
import { tickOf } from "../clubs.js";

function worldAt(time: string, timeZone = "Europe/London", calendar = {}) {
  const plan = worldPlanSchema.parse({ name: "W", timeZone, settings: { calendar } });
  return createWorld({ worldId: "w", creator: "op", plan, secret: "s", now: Date.parse(time) });
}

function nextTimes(world, count: number): string[] {
  if (count === 0) return [];
  const time = nextTickAt(world);
  return [new Date(time).toISOString().slice(5, 16), ...nextTimes(withTimePassed(world, time), count - 1)];
}

describe("the calendar", () => {
  const settings = settingsSchema.parse({});

  test("has three slots a day, and slot 1 opens the week", () => {
    const ticks = [1, 2, 3, 4, 5];
    expect(ticks.map(slotOf)).toEqual([1, 2, 3, 1, 2]);
    expect(ticks.filter((tick) => opensWeek({ tick, settings }))).toEqual([1, 4]);
  });

  test("has 52 weeks a season and 10 seasons an era", () => {
    expect([1, 52, 53, 520, 521].map((week) => dateOf({ tick: tickOf(week), settings }))).toEqual([
      { era: 1, season: 1, week: 1 },
      { era: 1, season: 1, week: 52 },
      { era: 1, season: 2, week: 1 },
      { era: 1, season: 10, week: 52 },
      { era: 2, season: 1, week: 1 },
    ]);
    expect(seasonNumber({ tick: tickOf(521), settings })).toBe(11);
  });

  test("opens a week every daysPerWeek days", () => {
    const slow = settingsSchema.parse({ calendar: { daysPerWeek: 7 } });
    expect([21, 22].map((tick) => dateOf({ tick, settings: slow }).week)).toEqual([1, 2]);
    expect([4, 22].map((tick) => opensWeek({ tick, settings: slow }))).toEqual([false, true]);
  });
});

describe("the timetable", () => {
  test("follows the world's time zone", () => {
    expect(nextTimes(worldAt("2026-01-05T00:00Z", "Asia/Kathmandu"), 4)).toEqual([
      "01-05T00:15",
      "01-05T08:15",
      "01-05T16:15",
      "01-06T00:15",
    ]);
  });

  const atNight = { slotTimes: ["01:30", "12:00", "20:00"] };

  test("keeps a slot whose time is skipped when summer time begins", () => {
    const times = nextTimes(worldAt("2026-03-28T23:00Z", "Europe/London", atNight), 4);
    expect(times).toEqual(["03-29T01:30", "03-29T11:00", "03-29T19:00", "03-30T00:30"]);
  });

  test("has a slot once although its time comes twice when summer time ends", () => {
    const times = nextTimes(worldAt("2026-10-24T22:00Z", "Europe/London", atNight), 4);
    expect(times).toEqual(["10-25T00:30", "10-25T12:00", "10-25T20:00", "10-26T01:30"]);
  });

  test.each(["America/Santiago", "Australia/Lord_Howe", "Africa/Casablanca", "Pacific/Kiritimati"])(
    "has 1,095 ticks in a year in %s",
    (zone) => {
      const world = worldAt("2026-01-10T00:00Z", zone, { slotTimes: ["00:00", "02:15", "23:30"] });
      expect(withTimePassed(world, nextTickAt(world) + 365 * 86_400_000 - 1).dueTick).toBe(1095);
    },
  );

  test("makes up for missed times, and adds nothing for a repeated or earlier one", () => {
    const late = withTimePassed(worldAt("2026-01-05T03:00Z"), Date.parse("2026-01-06T14:00Z"));
    expect(late.dueTick).toBe(5);
    for (const again of ["2026-01-06T14:00Z", "2026-01-05T06:00Z"])
      expect(withTimePassed(late, Date.parse(again))).toBe(late);
  });

  test("does not catch up after a pause", () => {
    const later = Date.parse("2026-02-01T12:00Z");
    const stopped = withTimePassed(paused(worldAt("2026-01-05T03:00Z")), later);
    expect(withTimePassed(resumed(stopped, later), later).dueTick).toBe(0);
    expect(nextTimes(resumed(stopped, later), 1)).toEqual(["02-02T06:00"]);
  });

  test("goes on within a day of ticks that were brought forward, and drops none that were missed", () => {
    const world = worldAt("2026-01-05T03:00Z");
    expect(nextTimes(withTicksBroughtForward(world, 31, Date.parse("2026-01-05T04:00Z")), 1)).toEqual([
      "01-05T14:00",
    ]);
    const now = Date.parse("2026-01-06T15:00Z");
    expect(withTimePassed(withTicksBroughtForward(world, 1, now), now).dueTick).toBe(5);
  });
});

test.each([
  [{ timeZone: "Mars/Olympus" }, '"Mars/Olympus" is not a time zone'],
  [{ settings: { calendar: { slotTimes: ["6am", "14:00", "22:00"] } } }, '"6am" is not a time of day'],
  [{ settings: { calendar: { slotTimes: ["14:00", "06:00", "22:00"] } } }, "later than the one before"],
  [{ settings: { calendar: { weeksPerSeason: 28 } } }, "weeks 27 to 30 run past the season's 28"],
  [
    {
      settings: {
        calendar: {
          windows: [
            { firstWeek: 1, activity: [1, 1] },
            { firstWeek: 2, activity: [1] },
          ],
        },
      },
    },
    "must follow week 2",
  ],
  [{ settings: { fitnes: {} } }, 'did you mean "fitness"'],
  [{ npcClubs: 50_001 }, "at most 50000"],
])("a plan with %j is refused", (flaw, cause) => {
  expect(check(worldPlanSchema, { name: "W", ...flaw })).toMatchObject({
    problems: expect.arrayContaining([expect.objectContaining({ message: expect.stringContaining(cause) })]),
  });
});
