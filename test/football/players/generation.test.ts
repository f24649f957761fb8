import { mean, sampleCorrelation, standardDeviation } from "simple-statistics";
import { describe, expect, it } from "vitest";
import { randomFor } from "../../../functions/src/core/index.js";
import { drawSkills } from "../../../functions/src/football/players/attributes.js";
import { generatePlayer } from "../../../functions/src/football/players/generatePlayer.js";
import {
  ATTRIBUTES,
  namedAttributes,
  playerSchema,
  skillOf,
  type Skill,
} from "../../../functions/src/football/players/player.js";
import { PLAYING_STYLES, styleFit } from "../../../functions/src/football/players/playingStyle.js";
import { POSITIONS } from "../../../functions/src/football/players/position.js";
import { importanceOf } from "../../../functions/src/football/players/skillModel.js";
import { attributeErrors, populationFigures } from "../../../scripts/football/fit.js";
import { plainWorld } from "../../../scripts/football/population.js";
import { real } from "../../../scripts/football/realData.js";

const random = randomFor("generation");
const loose = Array.from({ length: 20_000 }, (_, index) => generatePlayer(random, { id: String(index) }));
const inSquads = plainWorld("generation", 800).flatMap((club) => club.players);

describe.each([
  ["one by one", loose],
  ["in the squads of NPC clubs", inSquads],
])("players generated %s", (_, players) => {
  const figures = populationFigures(players);

  it("have the real ages", () => {
    expect(Math.abs(figures.meanAge - real.meanAge)).toBeLessThan(0.2);
    expect(figures.misplacedAges).toBeLessThan(0.03);
  });

  it("have the real overalls and potentials", () => {
    expect(Math.abs(figures.meanOverall - real.overall.mean)).toBeLessThan(0.5);
    expect(Math.abs(figures.overallSpread - real.overall.sd)).toBeLessThan(0.4);
    expect(Math.abs(figures.potentialSpread - real.potential.sd)).toBeLessThan(0.4);
    expect(figures.misplacedOveralls).toBeLessThan(0.05);
    expect(figures.misplacedPotentials).toBeLessThan(0.05);
  });

  it("have the real room to grow at every age", () => {
    expect(figures.worstGapError).toBeLessThan(0.5);
    expect(players.filter((player) => player.potential < player.overall)).toEqual([]);
  });

  it("have the real attributes in every position", () => {
    const errors = attributeErrors(players);
    expect(errors.mean).toBeLessThan(1);
    expect(errors.spread).toBeLessThan(1);
    expect(errors.slope).toBeLessThan(0.12);
  });

  it.each(POSITIONS)("play at %s as often as real ones", (position) => {
    const share = players.filter((player) => player.position === position).length / players.length;
    expect(Math.abs(share - real.positionShare[position])).toBeLessThan(0.01);
  });

  it("each have every attribute, and fit the schema", () => {
    expect(players.filter((player) => !playerSchema.safeParse(player).success)).toEqual([]);
    expect(Object.keys(namedAttributes(players[0]!))).toEqual(ATTRIBUTES);
  });
});

describe("a minimum potential", () => {
  const potentialsFrom = (minPotential: number) => {
    const draws = randomFor("minimum", minPotential);
    return Array.from({ length: 500 }, () => generatePlayer(draws, { id: "p", minPotential }).potential);
  };

  it.each([60, 80, 92, 99])("of %i is always reached", (minimum) => {
    expect(Math.min(...potentialsFrom(minimum))).toBeGreaterThanOrEqual(minimum);
  });

  it("leaves the draw weighted above it, rather than piled on it", () => {
    const potentials = potentialsFrom(80);
    expect(potentials.filter((potential) => potential === 80).length).toBeLessThan(150);
    expect(mean(potentials)).toBeLessThan(85);
  });
});

describe("attributes", () => {
  const winger = { position: "W" as const, age: 22, overall: 70, potential: 75 };
  const drawn = (skill: Skill, profile: typeof winger) =>
    skillOf(drawSkills(randomFor("same luck"), profile), skill);

  it("matter by position", () => {
    expect(importanceOf("finishing", "ST")).toBe("key");
    expect(importanceOf("finishing", "CM")).toBe("useful");
    expect(importanceOf("finishing", "GK")).toBe("minor");
  });

  it("rise with potential where they matter", () => {
    const gifted = { ...winger, potential: 85 };
    expect(drawn("dribbling", gifted)).toBeGreaterThan(drawn("dribbling", winger));
    expect(drawn("marking", gifted)).toBe(drawn("marking", winger));
  });

  it("trade pace for strength with age", () => {
    const veteran = { ...winger, age: 34, potential: 70 };
    expect(drawn("sprintSpeed", veteran)).toBeLessThan(drawn("sprintSpeed", winger) - 5);
    expect(drawn("strength", veteran)).toBeGreaterThan(drawn("strength", winger) + 3);
  });

  it("make a quick starter a fast runner", () => {
    const strikers = loose.filter((player) => player.position === "ST");
    const starts = strikers.map((player) => skillOf(player, "acceleration"));
    const sprints = strikers.map((player) => skillOf(player, "sprintSpeed"));
    expect(sampleCorrelation(starts, sprints)).toBeGreaterThan(0.7);
  });
});

describe("the fit to a playing style", () => {
  it.each(PLAYING_STYLES)("tells players apart for %s, without favouring the better ones", (style) => {
    const fits = loose.map((player) => styleFit(player, style));
    const overalls = loose.map((player) => player.overall);
    expect(mean(fits)).toBeCloseTo(0.5, 1);
    expect(standardDeviation(fits)).toBeGreaterThan(0.12);
    expect(Math.abs(sampleCorrelation(fits, overalls))).toBeLessThan(0.2);
  });

  it("rises with stamina for pressing, but not for possession", () => {
    const player = { ...loose.find(({ position }) => position === "CM")!, stamina: 60 };
    const runner = { ...player, stamina: 90 };
    expect(styleFit(runner, "pressing")).toBeGreaterThan(styleFit(player, "pressing"));
    expect(styleFit(runner, "possession")).toBe(styleFit(player, "possession"));
  });
});
