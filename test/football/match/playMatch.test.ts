import { describe, expect, it } from "vitest";
import { sumOf } from "../../../functions/src/core/index.js";
import {
  FORMATION_NAMES,
  FORMATIONS,
  matchReportSchema,
  STYLES,
} from "../../../functions/src/football/match/index.js";
import { PLAYING_STYLES } from "../../../functions/src/football/players/playingStyle.js";
import { realMatches } from "../../../scripts/football/realData.js";
import { evenSquad, lead, play, settings, side } from "./sides.js";

/** Chance alone moves a lead over 2,500 matches by 0.017, as one standard deviation. */
const BEYOND_CHANCE = 0.05;

describe("with one thing changed", () => {
  it("equal sides win equally often", () => {
    expect(Math.abs(lead(side(), side()))).toBeLessThan(BEYOND_CHANCE);
  });

  it.each([
    ["a better side", () => lead(side(evenSquad({ overall: 73 })), side())],
    ["a fitter side", () => lead(side(), side(evenSquad({ fitness: 75 })))],
    ["the home side", () => lead(side(), side(), settings)],
    [
      "a side with its players in position",
      () => lead(side(), side(evenSquad(), { eleven: ["ST1", "ST2", "W1"] })),
    ],
    ["a side that suits its style", () => lead({ ...side(), styleFit: 0.9 }, side())],
  ])("%s wins more", (_, measure) => {
    expect(measure()).toBeGreaterThan(BEYOND_CHANCE);
  });

  it("tired players are hurt more often", () => {
    const reports = play(side(), side(evenSquad({ fitness: 60 })), 1000);
    const hurt = (of: "home" | "away") =>
      sumOf(reports, (report) => report[of].players.filter((p) => p.injuryWeeks).length);
    expect(hurt("away")).toBeGreaterThan(1.5 * hurt("home"));
  });
});

describe("nothing beats all others", () => {
  it.each(FORMATION_NAMES)("%s loses to another formation", (formation) => {
    const answer = FORMATION_NAMES.find((other) => FORMATIONS[other].beats.includes(formation));
    expect(lead(side(evenSquad(), { formation }), side(evenSquad(), { formation: answer }))).toBeLessThan(0);
  });

  it.each(PLAYING_STYLES)("%s loses to another style", (style) => {
    const answer = PLAYING_STYLES.find((other) => STYLES[other].beats.includes(style));
    expect(lead(side(evenSquad(), { style }), side(evenSquad(), { style: answer }))).toBeLessThan(0);
  });

  it("and no pair of them can expect to outscore the field", () => {
    const sides = FORMATION_NAMES.flatMap((formation) =>
      PLAYING_STYLES.map((style) => side(evenSquad(), { formation, style })),
    );
    for (const one of sides) {
      const margins = sides.map((other) => {
        const { home, away } = play(one, other, 1, { ...settings, homeAdvantage: 0, formOnTheDay: 0 })[0]!;
        return home.outlook.goals - away.outlook.goals;
      });
      expect(Math.min(...margins)).toBeLessThan(-0.15);
      expect(Math.abs(sumOf(margins, (margin) => margin) / margins.length)).toBeLessThan(0.03);
    }
  });
});

describe("a report", () => {
  const rough = { ...settings, yellowCards: 6, redCards: 1, injuries: 2 };
  const reports = play(side(), side(evenSquad({ fitness: 70 }).slice(1, 15)), 300, rough);
  const sides = reports.flatMap((report) =>
    (["home", "away"] as const).map((name) => ({
      ...report[name],
      events: report.events.filter(({ side }) => side === name),
    })),
  );

  it("is the same for the same draws, and survives being stored", () => {
    const again = play(side(), side(evenSquad({ fitness: 70 }).slice(1, 15)), 20, rough);
    expect(again.map((report) => matchReportSchema.parse(JSON.parse(JSON.stringify(report))))).toEqual(
      reports.slice(0, 20),
    );
  });

  it("has totals that its events and its players add up to", () => {
    for (const { events, players, goals, shots, shotsOnTarget, yellowCards, redCards } of sides) {
      const count = (...kinds: string[]) => events.filter(({ kind }) => kinds.includes(kind)).length;
      const totals = [goals, yellowCards, redCards];
      expect([count("goal"), count("yellowCard", "secondYellow"), count("redCard", "secondYellow")]).toEqual(
        totals,
      );
      expect(
        (["goals", "yellowCards", "redCard"] as const).map((of) => sumOf(players, (p) => Number(p[of]))),
      ).toEqual(totals);
      expect(goals <= shotsOnTarget && shotsOnTarget <= shots).toBe(true);
    }
  });

  it("gives each player the minutes between his coming on and his going off, and no event outside them", () => {
    for (const { events, players } of sides) {
      for (const { playerId, minutes } of players) {
        const own = events.filter((event) => [event.playerId, event.replacedId].includes(playerId));
        const on =
          own.find((event) => event.kind === "substitution" && !(event.replacedId === playerId))?.minute ?? 0;
        const off =
          own.find((event) => event.replacedId === playerId || /red|second|injury/.test(event.kind))
            ?.minute ?? 90;
        expect([minutes, own.filter(({ minute }) => minute < on || minute > off)]).toEqual([off - on, []]);
      }
      expect(players.length).toBeLessThanOrEqual(16);
    }
  });

  it("itemises each strength, and derives the leads from them", () => {
    const { home, away } = reports[0]!;
    for (const { total, ...items } of [home, away].flatMap(({ strengths }) => Object.values(strengths)))
      expect(sumOf(Object.values(items), (points) => points)).toBeCloseTo(total);
    expect(home.outlook.attackLead).toBeCloseTo(home.strengths.attack.total - away.strengths.defence.total);
    expect(away.strengths.midfield).toMatchObject({ fitness: expect.closeTo(-4.35, 0), home: 0 });
  });

  it("expects as many goals as are scored, and has them fall in each half as real ones do", () => {
    const usual = play(side(), side(), 3000);
    const minutes = usual.flatMap(({ events }) =>
      events.filter(({ kind }) => kind === "goal").map((e) => e.minute),
    );
    const expected = sumOf(usual, ({ home, away }) => home.outlook.goals + away.outlook.goals);
    expect(minutes.length / expected).toBeCloseTo(1, 1);
    const early = minutes.filter((minute) => minute <= 45).length / minutes.length;
    expect(Math.abs(early - realMatches.firstHalfShareOfGoals)).toBeLessThan(0.02);
  });

  it("is made even for a club with nobody left", () => {
    const { home, away } = play(side(), side([]), 1)[0]!;
    expect(away).toMatchObject({ shots: 0, players: [] });
    expect(home.outlook.goals).toBeLessThan(6);
  });
});
