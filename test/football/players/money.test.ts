import { describe, expect, it } from "vitest";
import { contractLength, drawSeasonsLeft } from "../../../functions/src/football/players/contractLength.js";
import { calculateExpectedSalary, calculateSalary } from "../../../functions/src/football/players/salary.js";
import { playerSettingsSchema } from "../../../functions/src/football/players/settings.js";
import { playerValue } from "../../../functions/src/football/players/value.js";
import { randomFor } from "../../../functions/src/core/index.js";
import { moneyErrors } from "../../../scripts/football/fit.js";
import { real } from "../../../scripts/football/realData.js";
import { mean } from "simple-statistics";

describe("a player's value", () => {
  it.each([
    [70, 70, 28, 0],
    [80, 80, 25, 2.163],
    [70, 80, 20, 0.601],
    [70, 70, 32, -0.376],
    [92, 92, 25, 0.2163 * 20],
    [86, 94, 22, 0.2163 * 16 + 0.0601 * 5],
  ])("follows the formula at overall %i, potential %i and age %i", (overall, potential, age, exponent) => {
    expect(playerValue({ overall, potential, age })).toBe(Math.round(1_554_000 * Math.exp(exponent)));
  });

  it("is within 15% of the real cells at the median", () => {
    expect(moneyErrors().value).toBeLessThanOrEqual(0.15);
  });

  it("follows the world's settings", () => {
    const settings = playerSettingsSchema.parse({ value: { base: 100 } });
    expect(playerValue({ overall: 70, potential: 70, age: 25 }, settings)).toBe(100);
  });

  it("can be mapped over a list, whose index is no setting", () => {
    const mapped = playerValue as (player: { overall: number; potential: number; age: number }) => number;
    expect([{ overall: 70, potential: 70, age: 25 }].map(mapped)).toEqual([1_554_000]);
  });

  it.each([
    [{ overall: NaN, potential: 70, age: 25 }, "overall must be a number from 0 to 100, but is NaN"],
    [{ overall: 70, age: 25 }, "potential must be a number from 0 to 100, but is nothing"],
    [{ overall: 70, potential: 70, age: -3 }, "age must be a number from 14 to 60, but is -3"],
    [{ overall: "70", potential: 70, age: 25 }, 'overall must be a number from 0 to 100, but is "70"'],
  ])("names the figure that makes no sense in %j", (player, message) => {
    expect(() => playerValue(player as never)).toThrow(message);
  });
});

describe("a salary", () => {
  it.each([
    [70, 32, 8959],
    [80, 25, 55_073],
    [70, 35, 6449],
    [50, 20, 1000],
  ])("at overall %i and age %i is %i a week", (overall, age, salary) => {
    expect(calculateSalary({ overall, age })).toBe(salary);
  });

  it("is within 10% of the real cells at the median", () => {
    expect(moneyErrors().wage).toBeLessThanOrEqual(0.1);
  });

  it("is all that a player expects of a club as good as he is, or better", () => {
    expect(calculateExpectedSalary({ overall: 70, age: 25 }, 70)).toBe(8959);
    expect(calculateExpectedSalary({ overall: 70, age: 25 }, 85)).toBe(8959);
  });

  it("must be 2% higher for each point that the club is weaker", () => {
    expect(calculateExpectedSalary({ overall: 70, age: 25 }, 60)).toBe(10_751);
    expect(calculateExpectedSalary({ overall: 50, age: 25 }, 49.5)).toBe(1010);
  });

  it("cannot be expected of a club without a rating", () => {
    expect(() => calculateExpectedSalary({ overall: 70, age: 25 }, NaN)).toThrow("clubRating");
  });
});

describe("a contract", () => {
  it("is shorter for an older player, and runs from one to five seasons", () => {
    const lengths = [17, 22, 26, 29, 33, 39].map((age) => contractLength({ age, overall: 65 }));
    expect(lengths).toEqual([5, 4, 3, 2, 1, 1]);
  });

  it("is a season longer for a star", () => {
    expect(contractLength({ age: 26, overall: 80 })).toBe(4);
    expect(contractLength({ age: 17, overall: 80 })).toBe(5);
  });

  it.each(Object.entries(real.contractYearsLeft))("has the real time left at ages %s", (ages, figures) => {
    const random = randomFor("contracts", ages);
    const seasons = Array.from({ length: 4000 }, () => drawSeasonsLeft(random, { age: parseInt(ages) }));
    // Real contracts with no year left count as one season here.
    expect(mean(seasons)).toBeCloseTo(figures.mean + figures.share[0]!, 1);
  });
});

describe("the settings", () => {
  it.each([
    { value: { bsae: 1 } },
    { salary: { minimum: 0.5 } },
    { squad: { weakestNpc: 80, strongestNpc: 60 } },
    { retirement: { firstAge: 45 } },
  ])("refuse %j", (settings) => {
    expect(playerSettingsSchema.safeParse(settings).success).toBe(false);
  });
});
