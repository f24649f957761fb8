import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as football from "../../functions/src/football/index.js";

const { applyRecovery, recoverFitness, recoveryBase, roundOfferAmount, shortenFee, transferActivityLevel } =
  football;

describe("recovery", () => {
  test.each([
    [70, 80, 4.5, 97, 83],
    [60, 99, 6.9, 99, 80],
    [50, 70, 4.5, 77, 63],
    [90, 30, -1.5, 91, 91],
  ])(
    "fitness %i and stamina %i have a base of %d, and reach %i in slot 1 or %i later",
    (fitness, stamina, base, first, later) => {
      expect(recoveryBase({ fitness, stamina })).toBe(base);
      expect([1, 2, 3].map((slot) => recoverFitness({ fitness, stamina }, slot))).toEqual([
        first,
        later,
        later,
      ]);
    },
  );

  test.each([
    [70, 3, 88, 79],
    [60, 4.95, 89, 74],
    [50, 3.5, 71, 60],
  ])(
    "fitness %i with a given base of %d reaches %i in slot 1 and %i later",
    (fitness, base, first, later) => {
      expect([1, 2].map((slot) => applyRecovery(fitness, base, slot))).toEqual([first, later]);
    },
  );

  test("every fitness and stamina gives what whole-number arithmetic gives", () => {
    const wrong: unknown[] = [];
    for (let fitness = 0; fitness <= 100; fitness++) {
      for (let stamina = 0; stamina <= 100; stamina++) {
        for (const [slot, times] of [
          [1, 6],
          [3, 3],
        ]) {
          const exact = Math.min(
            99,
            fitness + Math.max(1, Math.floor(((2 * stamina - fitness) * times) / 20)),
          );
          if (recoverFitness({ fitness, stamina }, slot) !== exact) wrong.push({ fitness, stamina, slot });
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  test("a figure out of range is named", () => {
    expect(() => recoverFitness({ fitness: 70, stamina: 80 }, 4)).toThrow("slot must be 1, 2 or 3, but is 4");
    expect(() => recoverFitness({ fitness: NaN, stamina: 80 }, 1)).toThrow(
      "fitness must be a number from 0 to 100",
    );
    expect(() => shortenFee("1m" as never)).toThrow('but is "1m"');
  });
});

describe("fees", () => {
  test.each([
    [1_000_001, 1_250_000],
    [1_000_000, 1_000_000],
    [1_250_000, 1_250_000],
    [994_999, 990_000],
    [995_000, 1_000_000],
    [14_999, 10_000],
    [4_999, 0],
  ])("an offer of %i rounds to %i", (amount, rounded) => expect(roundOfferAmount(amount)).toBe(rounded));

  test("a rounded offer stays as it is", () => {
    const isSettled = (amount) => roundOfferAmount(roundOfferAmount(amount)) === roundOfferAmount(amount);
    fc.assert(fc.property(fc.nat(500_000_000), isSettled), { seed: 1 });
  });

  test.each([
    [1_000_000, "£1m"],
    [23_500_000, "£23.5m"],
    [750_000, "£750k"],
    [500, "£500"],
    [999, "£999"],
    [0, "£0"],
    [1_250_000, "£1.3m"],
    [1_150_000, "£1.2m"],
    [1_950_000, "£2m"],
    [1_500, "£2k"],
    [999_499, "£999k"],
    [999_500, "£1m"],
    [-750_000, "-£750k"],
    [-1_250_000, "-£1.3m"],
  ])("%i is written %s", (amount, text) => expect(shortenFee(amount)).toBe(text));
});

describe("transfer activity", () => {
  const weeks = Array.from({ length: 52 }, (_, index) => index + 1);
  const levels = weeks.map(transferActivityLevel);
  const total = (part: number[]) => part.reduce((sum, level) => sum + level);

  test("is above 0 in weeks 1 to 9 and 27 to 30, and in no other", () => {
    expect(weeks.filter((week) => levels[week - 1] > 0)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 27, 28, 29, 30]);
  });

  test.each([
    [1, 9],
    [27, 30],
  ])("is highest in weeks %i and %i of their window", (first, last) => {
    expect(Math.min(levels[first - 1], levels[last - 1])).toBeGreaterThan(
      Math.max(...levels.slice(first, last - 1)),
    );
  });

  test("is about three quarters in summer", () => {
    expect(Math.abs(total(levels.slice(0, 9)) / total(levels) - 0.77)).toBeLessThan(0.02);
  });
});

test("the formulas for players can be handed to map", () => {
  const players = [{ overall: 70, potential: 70, age: 25 }];
  expect([...players.map(football.playerValue), ...players.map(football.calculateSalary)]).toEqual([
    1_554_000, 8959,
  ]);
  expect(football.calculateExpectedSalary(players[0], 60)).toBeGreaterThan(8959);
  expect(football.checkClubName("Penistone Church")).toEqual({ ok: true });
});
