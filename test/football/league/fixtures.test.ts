import { expect, test } from "vitest";
import { randomFor } from "../../../functions/src/core/index.js";
import { drawFixtures } from "../../../functions/src/football/league/fixtures.js";
import { matchesIn } from "../../../functions/src/football/settings/rounds.js";

const clubs = (count: number) => Array.from({ length: count }, (_, i) => `c${i}`);
const draw = (count: number, first = 1, last = 52) =>
  drawFixtures(randomFor("test"), clubs(count), { first, last });

function expectHomeAndAway(fixtures, count: number) {
  expect(new Set(fixtures.map(({ home, away }) => `${home} ${away}`)).size).toBe(count * (count - 1));
  expect(fixtures).toHaveLength(count * (count - 1));
  const appearances = fixtures.flatMap(({ week, home, away }) => [`${week} ${home}`, `${week} ${away}`]);
  expect(new Set(appearances).size).toBe(appearances.length);
}

test("at every size, each club meets each other at home and away, and plays at most once a week", () => {
  for (let count = 1; count <= 20; count++) expectHomeAndAway(draw(count), count);
});

test("20 clubs play from the first week to the last, never rest two weeks, nor play four at home in a row", () => {
  const fixtures = draw(20);
  for (const id of clubs(20)) {
    const own = fixtures.filter(({ home, away }) => home === id || away === id);
    expect([own[0].week, own.at(-1)!.week]).toEqual([1, 52]);
    expect(Math.max(...own.slice(1).map(({ week }, i) => week - own[i].week))).toBe(2);
    expect(own.map(({ home }) => (home === id ? "H" : "A")).join("")).not.toMatch(/HHHH|AAAA/);
  }
});

test("with too few weeks left clubs meet once, as far as there is time", () => {
  expect([27, 50, 53].map((first) => draw(20, first).length)).toEqual([190, 30, 0]);
});

test("at every size and in any number of weeks, all clubs play equally often, and no match comes twice", () => {
  for (let count = 2; count <= 20; count++) {
    for (let weeks = 0; weeks <= 41; weeks++) {
      const fixtures = draw(count, 1, weeks);
      const matches = clubs(count).map(
        (id) => fixtures.filter(({ home, away }) => [home, away].includes(id)).length,
      );
      const keys = fixtures.flatMap(({ week, home, away }) => [
        `${week} ${home}`,
        `${week} ${away}`,
        `${home} ${away}`,
      ]);
      expect([...new Set(matches), new Set(keys).size]).toEqual([matchesIn(weeks, count), keys.length]);
      expect(matches[0] > 0 || weeks < 1 + 2 * (count % 2)).toBe(true);
    }
  }
});
