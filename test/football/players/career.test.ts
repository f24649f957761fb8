import { mean, sampleCorrelation } from "simple-statistics";
import { describe, expect, it } from "vitest";
import { randomFor } from "../../../functions/src/core/index.js";
import { developPlayer, retirementChance } from "../../../functions/src/football/players/career.js";
import {
  generatePlayer,
  generateYouthPlayer,
} from "../../../functions/src/football/players/generatePlayer.js";
import { playerSchema, skillOf, type Player } from "../../../functions/src/football/players/player.js";
import { scoutedPotential } from "../../../functions/src/football/players/potential.js";
import { attributeErrors, populationFigures, REAL_FIGURES } from "../../../scripts/football/fit.js";
import { afterSeasons, plainWorld } from "../../../scripts/football/population.js";

function cohort(age: number): Player[] {
  const random = randomFor("cohort", age);
  return Array.from({ length: 2000 }, (_, index) => generatePlayer(random, { id: String(index), age }));
}

function meanChange(age: number, coaching: number, figure = (player: Player) => player.overall): number {
  const random = randomFor("season");
  return mean(cohort(age).map((player) => figure(developPlayer(random, player, coaching)) - figure(player)));
}

describe("a season", () => {
  it("improves the young, faster under better coaches", () => {
    expect(meanChange(19, 40)).toBeGreaterThan(1);
    expect(meanChange(19, 80)).toBeGreaterThan(meanChange(19, 40) + 0.5);
  });

  it("wears down the old, slower under better coaches", () => {
    expect(meanChange(34, 80)).toBeLessThan(-0.5);
    expect(meanChange(34, 40)).toBeLessThan(meanChange(34, 80) - 0.25);
  });

  it("moves attributes with overall and age", () => {
    expect(meanChange(19, 60, (player) => skillOf(player, "ballControl"))).toBeGreaterThan(1);
    expect(meanChange(34, 60, (player) => skillOf(player, "sprintSpeed"))).toBeLessThan(-0.5);
  });

  it("adds a year, never raises potential or passes it, and keeps what a club added", () => {
    const random = randomFor("careers");
    for (const youth of cohort(17).slice(0, 50)) {
      let player = { ...youth, fitness: 80 };
      while (player.age < 45) {
        const older = developPlayer(random, player, 99);
        expect(older).toMatchObject({ ...playerSchema.parse(older), age: player.age + 1, fitness: 80 });
        expect(older.overall).toBeLessThanOrEqual(older.potential);
        expect(older.potential).toBeLessThanOrEqual(player.potential);
        player = older;
      }
    }
  });
});

describe("retirement", () => {
  it("never comes before 27, and always by 40", () => {
    expect(retirementChance({ age: 26, overall: 40 })).toBe(0);
    expect(retirementChance({ age: 40, overall: 99 })).toBe(1);
  });

  it("is likelier for the older and the weaker", () => {
    const chance = retirementChance({ age: 32, overall: 70 });
    expect(retirementChance({ age: 33, overall: 70 })).toBeGreaterThan(chance);
    expect(retirementChance({ age: 32, overall: 60 })).toBeGreaterThan(chance);
  });
});

describe("youth intake", () => {
  function intake(scoutingCapacity: number, strength: number): Player[] {
    const random = randomFor("intake");
    const request = { id: "y", nation: "Ghana", scoutingCapacity, strength } as const;
    return Array.from({ length: 1000 }, () => generateYouthPlayer(random, request));
  }
  const meanPotential = (players: Player[]) => mean(players.map(({ potential }) => potential));

  it("is aged 17 to 21, and mostly from the club's nation", () => {
    const players = intake(6, 70);
    expect(new Set(players.map(({ age }) => age))).toEqual(new Set([17, 18, 19, 20, 21]));
    expect(players.filter(({ nation }) => nation === "Ghana").length / 1000).toBeCloseTo(0.75, 1);
  });

  it("is better with more scouting, and at a stronger club", () => {
    expect(meanPotential(intake(10, 70))).toBeGreaterThan(meanPotential(intake(6, 70)) + 1.5);
    expect(meanPotential(intake(6, 80))).toBeGreaterThan(meanPotential(intake(6, 70)) + 5);
  });
});

describe("scouted potential", () => {
  const players = cohort(18);
  const errorsUnder = (seed: string) =>
    players.map((player) => scoutedPotential(seed, player) - player.potential);
  const errors = errorsUnder("secret");

  it("is the same at every look, so that looks cannot be averaged, and depends on the secret seed", () => {
    expect(errorsUnder("secret")).toEqual(errors);
    expect(errorsUnder("another")).not.toEqual(errors);
  });

  it("is right on average, but seldom exactly", () => {
    expect(Math.abs(mean(errors))).toBeLessThan(0.2);
    expect(errors.filter((error) => error === 0).length / errors.length).toBeLessThan(0.25);
  });

  it("says something of the true room to grow", () => {
    const scouted = players.map((player) => scoutedPotential("secret", player) - player.overall);
    const actual = players.map((player) => player.potential - player.overall);
    expect(sampleCorrelation(scouted, actual)).toBeGreaterThan(0.6);
  });

  it("has an error that attributes do not give away", () => {
    const strikers = players.filter(({ position }) => position === "ST");
    const tell = strikers.map((player) => skillOf(player, "finishing") - player.overall);
    const error = strikers.map((player) => player.potential - scoutedPotential("secret", player));
    expect(Math.abs(sampleCorrelation(tell, error))).toBeLessThan(0.25);
  });

  it("is the overall of a player who has stopped growing", () => {
    expect(scoutedPotential("secret", { id: "p", age: 31, overall: 74, potential: 74 })).toBe(74);
  });
});

describe("a world left to intake, development and retirement", () => {
  it("still looks real after 20 seasons, at the top too", () => {
    const players = afterSeasons("steady", plainWorld("steady", 300), 20).flatMap((club) => club.players);
    const figures = populationFigures(players);
    expect(Math.abs(figures.meanAge - REAL_FIGURES.meanAge)).toBeLessThan(0.5);
    expect(Math.abs(figures.meanOverall - REAL_FIGURES.meanOverall)).toBeLessThan(1);
    expect(Math.abs(figures.overallSpread - REAL_FIGURES.overallSpread)).toBeLessThan(0.7);
    expect(Math.abs(figures.shareFrom80 - REAL_FIGURES.shareFrom80)).toBeLessThan(0.015);
    expect(figures.misplacedAges).toBeLessThan(0.08);
    expect(figures.worstGapError).toBeLessThan(1);
    expect(attributeErrors(players).mean).toBeLessThan(2);
  });
});
