import fc from "fast-check";
import { expect, test } from "vitest";
import { formatAmount, percentOf } from "../../functions/src/core/money.js";

test.each([
  [70_000, 7, 4_900],
  [50, 1, 1],
  [49, 1, 0],
  [-50, 1, -1],
  [1_000, 1.15, 12],
  [5_000, 0.57, 29],
  [1e15, 1e-7, 1_000_000],
  [-1, 1, 0],
])("%d at %d percent is %d", (amount, percent, expected) => {
  expect(percentOf(amount, percent)).toBe(expected);
});

test("a percentage in hundredths equals the sum done in whole numbers", () => {
  const property = fc.property(fc.nat(1e9), fc.nat(10_000), (amount, hundredths) => {
    expect(percentOf(amount, hundredths / 100)).toBe(Math.floor((amount * hundredths + 5000) / 10_000));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("amounts are grouped in thousands, but not their decimals", () => {
  expect([0, 999, -1_234_567, 1234.5678].map(formatAmount)).toEqual(["0", "999", "-1,234,567", "1,234.5678"]);
});
