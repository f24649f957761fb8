import { expect, test } from "vitest";
import { simulateWorld } from "../../../functions/src/football/index.js";
import { settingsSchema } from "../../../functions/src/football/settings/settings.js";
import { matchFigures, REAL_MATCH_FIGURES } from "../../../scripts/football/matchFit.js";

/** The lowest and highest that a figure may be. */
function rangeOf(name: string, real: number): [number, number] {
  if (/wins|draws/.test(name)) return [real - 0.025, real + 0.025];
  if (name === "scoreline distance") return [0, 0.04];
  if (name === "points: spread") return [0.35, 0.53];
  return name.startsWith("redCards") ? [real * 0.8, real * 1.2] : [real * 0.92, real * 1.08];
}

test("twenty seasons of twenty clubs look like real football", { timeout: 120_000 }, () => {
  const settings = settingsSchema.parse({ league: true });
  const { matches } = simulateWorld({ clubs: 20, seasons: 20, seed: "1", settings });
  const figures = matchFigures(matches);
  const misses = Object.entries(REAL_MATCH_FIGURES)
    .filter(([name]) => !/champion|last/.test(name))
    .map(([name, real]) => ({ name, played: figures[name]!, range: rangeOf(name, real) }))
    .filter(({ played, range: [lowest, highest] }) => !(played >= lowest && played <= highest));
  expect(matches).toHaveLength(7600);
  expect(misses).toEqual([]);
});
