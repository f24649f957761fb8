import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { simulateWorld } from "../../../functions/src/football/simulation/simulateWorld.js";
import { settingsSchema } from "../../../functions/src/football/settings/settings.js";
import { testWorld } from "../testWorld.js";

const real = JSON.parse(readFileSync(new URL("../data/real-football.json", import.meta.url), "utf8"));
const mean = (numbers: number[]) => numbers.reduce((sum, number) => sum + number) / numbers.length;

test("100 clubs are alive and like real football after 20 seasons", () => {
  const { clubs, transfers, seasons } = simulateWorld({
    clubs: 100,
    seasons: 20,
    seed: "alive",
    settings: settingsSchema.parse({}),
  });
  const players = clubs.flatMap((club) => club.players);
  const paid = transfers.filter(({ fromClubId }) => fromClubId !== null);
  const paidIn = (season: number) => paid.filter((transfer) => transfer.season === season).length;

  for (const club of clubs)
    expect(club.players.filter(({ position }) => position === "GK").length).toBeGreaterThanOrEqual(2);
  for (const { season, smallestSquad, largestSquad, meanAge, meanOverall } of seasons.slice(1)) {
    expect(smallestSquad).toBeGreaterThanOrEqual(18);
    expect(largestSquad).toBeLessThanOrEqual(33);
    expect(paidIn(season)).toBeGreaterThanOrEqual(100);
    expect(paidIn(season)).toBeLessThanOrEqual(700);
    expect(Math.abs(meanAge - real.meanAge)).toBeLessThanOrEqual(1.5);
    expect(Math.abs(meanOverall - real.overall.mean)).toBeLessThanOrEqual(3);
  }
  expect(seasons.at(-1)!.meanAge).toBeCloseTo(mean(players.map(({ age }) => age)), 1);
  expect(clubs.filter(({ cash }) => cash >= 0).length).toBeGreaterThanOrEqual(95);
  expect(paidIn(20)).toBeGreaterThanOrEqual(paidIn(1) / 2);
  const summerShare = mean(paid.map(({ week }) => Number(week <= 9)));
  expect(Math.abs(summerShare - real.realTransfers.window.Summer)).toBeLessThan(0.04);
  expect(new Set(players.map(({ id }) => id)).size).toBe(players.length);
  expect(transfers.filter(({ week }) => week > 30 || (week > 9 && week < 27))).toEqual([]);
  expect(transfers.some(({ fromClubId }) => fromClubId === null)).toBe(true);
});

test("a seed fixes the whole run, and another seed gives another", () => {
  const run = (seed: string) =>
    simulateWorld({
      clubs: 6,
      seasons: 2,
      seed,
      settings: settingsSchema.parse({ league: { divisionSize: 6 } }),
    });
  expect(run("a")).toEqual(run("a"));
  expect(run("a").transfers).not.toEqual(run("b").transfers);
});

test.each([false, { divisionSize: 3 }])(
  "the backend, with one shard, ends two short seasons exactly as the simulation does (league: %j)",
  async (league) => {
    const calendar = { weeksPerSeason: 4, windows: [{ firstWeek: 2, activity: [1, 1] }] };
    const settings = { calendar, league, npc: { searchChance: 0.8, renewsUpTo: 22, usefulWithin: 15 } };
    const simulated = simulateWorld({
      clubs: 6,
      seasons: 2,
      seed: "test",
      settings: settingsSchema.parse(settings),
    });
    const world = await testWorld({ npcClubs: 6, settings });
    await world.driver.advance("week", 8);

    const essentials = ({ id, cash, players }) => ({
      id,
      cash,
      players: players.map((one) => [one.id, one.age, one.overall]),
    });
    expect(simulated.clubs.map(({ id }) => essentials(world.club(id)))).toEqual(
      simulated.clubs.map(essentials),
    );
    expect(world.docs("transfers")).toHaveLength(simulated.transfers.length);
    expect(world.docs("results").filter(({ season }) => season < 3)).toHaveLength(simulated.matches.length);
    expect(simulated.transfers.length).toBeGreaterThan(10);
    await world.expectSound();
  },
);
