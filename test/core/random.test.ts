import { mean, standardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { codeFor, randomFor } from "../../functions/src/core/random.js";

const times = <T>(n, draw: (i: number) => T) => Array.from({ length: n }, (_, i) => draw(i));

test("one seed and purpose always draw the same, and another purpose draws differently", () => {
  const draws = (...purpose) => randomFor("seed", ...purpose).shuffle(times(20, (i) => i));
  expect(draws("a", 1)).toEqual(draws("a", 1));
  expect(draws("a", 1)).not.toEqual(draws("a1"));
});

test("the first draws of small seeds are even", () => {
  const first = times(4000, (i) => randomFor(String(i)).fraction());
  expect(mean(first)).toBeCloseTo(0.5, 1);
  expect(standardDeviation(first)).toBeCloseTo(Math.sqrt(1 / 12), 2);
});

test("draws follow their distributions", () => {
  const random = randomFor("1");
  const normal = times(5000, () => random.normal(10, 2));
  expect([mean(normal), standardDeviation(normal)].map(Math.round)).toEqual([10, 2]);
  expect(mean(times(5000, () => random.weighted([0, 1, 3], (item) => item)))).toBeCloseTo(2.5, 1);
  expect(new Set(times(200, () => random.int(1, 3)))).toEqual(new Set([1, 2, 3]));
});

test("codes have none of the signs that people confuse", () => {
  expect(times(200, (i) => codeFor(8, "seed", i)).join("")).toMatch(/^[A-HJ-NP-Z2-9]{1600}$/);
});
