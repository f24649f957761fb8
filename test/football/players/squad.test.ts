import { mean, standardDeviation } from "simple-statistics";
import { describe, expect, it } from "vitest";
import { randomFor } from "../../../functions/src/core/index.js";
import { playerSchema } from "../../../functions/src/football/players/player.js";
import { POSITIONS } from "../../../functions/src/football/players/position.js";
import { teamRating } from "../../../functions/src/football/players/rating.js";
import { generateSquad } from "../../../functions/src/football/players/squad.js";
import { plainWorld } from "../../../scripts/football/population.js";
import { real } from "../../../scripts/football/realData.js";

const clubs = plainWorld("squads", 500);
const squadOf = (seed: string, strength: number) =>
  generateSquad(randomFor(seed), { nation: "Wales", strength, idOf: String });

describe("a new squad", () => {
  it("has 25 players with different names, in every position, with two or three keepers", () => {
    for (const { players } of clubs) {
      expect(players).toHaveLength(25);
      expect(new Set(players.map(({ name }) => name)).size).toBe(25);
      expect(new Set(players.map(({ position }) => position))).toEqual(new Set(POSITIONS));
      expect([2, 3]).toContain(players.filter(({ position }) => position === "GK").length);
    }
  });

  it("is two thirds from the home nation", () => {
    for (const { players, nation } of clubs) {
      expect(players.filter((player) => player.nation === nation)).toHaveLength(17);
    }
  });

  it("is within half a point of the strength asked for", () => {
    for (const { players, strength } of clubs) {
      expect(Math.abs(teamRating(players) - strength)).toBeLessThanOrEqual(0.5);
    }
  });

  it.each([40, 90])("is valid at the extreme strength %i", (strength) => {
    const squad = playerSchema.array().parse(squadOf("extreme", strength));
    expect(Math.abs(teamRating(squad) - strength)).toBeLessThanOrEqual(0.5);
  });

  it("is as uneven as a real one", () => {
    const spreads = clubs.map(({ players }) => standardDeviation(players.map(({ overall }) => overall)));
    expect(Math.abs(mean(spreads) - real.squads.overallSdWithinClub.mean)).toBeLessThan(0.3);
  });

  it("is the same for the same seed only", () => {
    expect(squadOf("a", 70)).toEqual(squadOf("a", 70));
    expect(squadOf("a", 70)).not.toEqual(squadOf("b", 70));
  });
});

describe("NPC clubs", () => {
  it("range from weak to great, within the settings", () => {
    const strengths = clubs.map(({ strength }) => strength);
    expect(Math.min(...strengths)).toBeGreaterThanOrEqual(59);
    expect(Math.min(...strengths)).toBeLessThan(62);
    expect(Math.max(...strengths)).toBeGreaterThan(82);
    expect(Math.max(...strengths)).toBeLessThanOrEqual(87);
  });
});

describe("a team rating", () => {
  const rated = (...overalls: number[]) => teamRating(overalls.map((overall) => ({ overall })));

  it("is the mean overall of the best eleven", () => {
    expect(rated(9, 81, ...Array<number>(10).fill(70), 50)).toBe(71);
  });

  it("counts everyone when there are fewer", () => {
    expect(rated(60, 65)).toBe(62.5);
    expect(rated()).toBe(0);
  });
});
