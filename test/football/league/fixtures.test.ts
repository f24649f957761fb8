import { expect, test } from "vitest";
import { randomFor } from "../../../functions/src/core/index.js";
import { drawFixtures, withNewcomersFixtures } from "../../../functions/src/football/league/fixtures.js";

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

test("a newcomer gets all of its matches without moving anyone's, or none", () => {
  const before = draw(12);
  const after = withNewcomersFixtures(before, "new", clubs(12), { first: 3, last: 52 })!;
  expectHomeAndAway(after, 13);
  expect(after).toEqual(expect.arrayContaining(before));
  expect(withNewcomersFixtures(before, "new", clubs(12), { first: 30, last: 52 })).toBeUndefined();
});
