import { mean } from "simple-statistics";
import { describe, expect, it } from "vitest";
import { randomFor } from "../../../functions/src/core/index.js";
import { PLAYING_STYLES } from "../../../functions/src/football/players/playingStyle.js";
import { generateManager, managerSchema } from "../../../functions/src/football/staff/clubManager.js";
import {
  coachingFor,
  coachSchema,
  generateCoaches,
  generateScouts,
  NO_COACHING,
  scoutingCapacity,
  type Coach,
} from "../../../functions/src/football/staff/staff.js";
import { generateStadium, stadiumSchema } from "../../../functions/src/football/staff/stadium.js";

const club = (strength: number) => ({ nation: "Italy", strength }) as const;

describe("coaches", () => {
  it("cover every line for seniors and youth, and fitness for seniors", () => {
    const coaches = coachSchema.array().parse(generateCoaches(randomFor("coaches"), club(70)));
    const focusesOf = (level: string) => coaches.filter((c) => c.level === level).map(({ focus }) => focus);
    expect(focusesOf("youth")).toEqual(["goalkeeping", "defending", "midfield", "attacking"]);
    expect(focusesOf("senior")).toEqual([...focusesOf("youth"), "fitness"]);
  });

  it("are abler at a stronger club", () => {
    const abilityAt = (strength: number) =>
      mean(generateCoaches(randomFor("coaches"), club(strength)).map(({ ability }) => ability));
    expect(abilityAt(80)).toBe(abilityAt(60) + 20);
  });

  it("train the players of their level and line", () => {
    const coaches: Coach[] = [
      { name: "A", level: "senior", focus: "attacking", ability: 80 },
      { name: "B", level: "senior", focus: "fitness", ability: 60 },
      { name: "C", level: "youth", focus: "attacking", ability: 50 },
    ];
    expect(coachingFor(coaches, { age: 21, position: "ST" })).toBe(70);
    expect(coachingFor(coaches, { age: 21, position: "CB" })).toBe(60);
    expect(coachingFor(coaches, { age: 20, position: "W" })).toBe(50);
    expect(coachingFor(coaches, { age: 20, position: "GK" })).toBe(NO_COACHING);
  });
});

describe("scouts", () => {
  it("number one to five, by the club's strength", () => {
    const counts = [40, 63, 70, 77, 90].map(
      (strength) => generateScouts(randomFor("s"), club(strength)).length,
    );
    expect(counts).toEqual([1, 2, 3, 4, 5]);
  });

  it("each add capacity, the abler ones more", () => {
    const capacity = (...abilities: number[]) =>
      scoutingCapacity(abilities.map((ability) => ({ name: "S", ability })));
    expect([capacity(), capacity(1), capacity(60), capacity(90), capacity(60, 60)]).toEqual([0, 1, 2, 3, 4]);
  });
});

describe("NPC managers", () => {
  it("come in every style, and prefer ages from young to seasoned", () => {
    const random = randomFor("managers");
    const managers = Array.from({ length: 200 }, () => managerSchema.parse(generateManager(random, "Spain")));
    const ages = managers.map(({ preferredAge }) => preferredAge);
    expect(new Set(managers.map(({ style }) => style))).toEqual(new Set(PLAYING_STYLES));
    expect([Math.min(...ages), Math.max(...ages)]).toEqual([20, 30]);
  });
});

describe("a stadium", () => {
  const seats = (seed: string, strength: number) =>
    stadiumSchema.parse(generateStadium(randomFor(seed), club(strength))).capacity;

  it("is as large at equal clubs, and larger at a stronger one", () => {
    expect(seats("a", 70)).toBe(seats("b", 70));
    expect(seats("a", 80)).toBeGreaterThan(2 * seats("a", 70));
  });
});
