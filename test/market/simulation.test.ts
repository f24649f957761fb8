import { describe, expect, it } from "vitest";
import { designIn, seedFile } from "../../cli/market/files.js";
import { designSchema } from "../../functions/src/market/experiment/designChecks.js";
import { simulateMarket } from "../../functions/src/market/index.js";
import { estimate, tQuantile } from "../../functions/src/market/simulation/estimate.js";

const design = designIn(seedFile("reputation-and-warrants.json"));

describe("a simulation", () => {
  it("is always the same for one seed, and differs for another", () => {
    const run = (seed: string) => simulateMarket(design, { seed, markets: 10 }).treatments;
    expect(run("a")).toEqual(run("a"));
    expect(run("a")).not.toEqual(run("b"));
  });

  it("measures a market whose outcome can be worked out by hand", () => {
    const honest = designSchema.parse({
      ...design,
      group: { producers: 1, consumers: 2 },
      bots: { producers: ["honest"], consumers: ["trusting"] },
    });
    const { treatments, differences } = simulateMarket(honest, { seed: "1", markets: 3 });
    const means = [...treatments, ...differences].map((one) =>
      [one.deception, one.sales, one.profit, one.consumerSurplus, one.welfare].map(({ mean }) => mean),
    );
    expect(means).toEqual([
      [0, 2, 14, 6, 26],
      [0, 2, 16, 4, 24],
      [0, 0, 2, -2, -2],
    ]);
  });

  it("finds no difference between a treatment and its twin", () => {
    const twins = designSchema.parse({ name: "Twins", treatments: [{ name: "a" }, { name: "b" }] });
    const { differences } = simulateMarket(twins, { seed: "1", markets: 10 });
    expect(differences[0]!.welfare).toEqual({ mean: 0, low: 0, high: 0, n: 10 });
  });
});

describe("a confidence interval", () => {
  it.each([
    [1, 12.706],
    [4, 2.776],
    [5, 2.571],
    [10, 2.228],
    [30, 2.042],
    [1000, 1.962],
  ])("uses Student's t: %i degrees of freedom give %f", (degrees, quantile) =>
    expect(Math.abs(tQuantile(degrees) - quantile)).toBeLessThan(0.001),
  );

  it("leaves out markets without an observation, and needs two", () => {
    expect(estimate([1, 2, null, 3, 4, 5])).toEqual({ mean: 3, low: 1.0368, high: 4.9632, n: 5 });
    expect(estimate([7, null])).toEqual({ mean: 7, low: null, high: null, n: 1 });
    expect(estimate([null]).mean).toBeNull();
  });
});
