import { describe, expect, it } from "vitest";
import { designIn, seedFile } from "../../cli/market/files.js";
import { designSchema } from "../../functions/src/market/experiment/designChecks.js";
import {
  compareTreatments,
  pilotStudy,
  planStudy,
  marketsToPlay,
  simulateMarket,
  varied,
} from "../../functions/src/market/index.js";
import {
  difference,
  estimate,
  groupSizeFor,
  precisionOf,
  tQuantile,
} from "../../functions/src/market/analysis/statistics.js";
import { studyReport } from "../../reports/market/index.js";
import { wordingIn } from "../../cli/wording.js";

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

  it("shows what each role is paid, and in the sample nearly everyone earns a bonus", () => {
    const { treatments, study } = simulateMarket(design, { seed: "1", markets: 30 });
    for (const { producer, consumer } of treatments.map(({ pay }) => pay)) {
      expect(Math.max(producer.noBonus, consumer.noBonus)).toBeLessThan(0.05);
      expect(consumer.meanBonus / producer.meanBonus).toBeCloseTo(1, 0);
    }
    const { sd, margin } = study.precision.deception!;
    expect([study.marketsPerTreatment, margin]).toEqual([
      16,
      expect.closeTo(2.042 * sd * Math.sqrt(2 / 16), 3),
    ]);
  });

  it("has default bots that learn what a false warrant costs, and no effect without that", () => {
    const effect = (name: string, value: number) => {
      const changed: any = varied(design, name, value);
      return simulateMarket(changed.value, { seed: "1", markets: 60 }).differences[0]!.deception;
    };
    expect(effect("challengeReward", 9).high).toBeLessThan(0);
    expect(effect("challengeReward", 0).high).toBeGreaterThan(0);
    expect(Math.abs(effect("step", 0).mean!)).toBeLessThan(0.03);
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

// The expected figures are those of R's power.t.test and t.test.
describe("planning", () => {
  it.each([
    [0.2, 394],
    [0.5, 64],
    [1, 17],
    [2, 6],
    [10, 2],
  ])("an effect of %f standard deviations needs %i markets a treatment", (size, markets) =>
    expect(groupSizeFor(size)).toBe(markets),
  );

  it("knows the least that a given size can detect", () => {
    expect(precisionOf(16, 20).detectable).toBeCloseTo(20.47, 1);
  });

  it("counts one person for a market that starts at once, and plays few large markets", () => {
    const options = { seed: "1", markets: 6, measure: "deception", effect: 10, sd: 20 } as const;
    expect(planStudy(designIn(seedFile("against-bots.json")), options)).toMatchObject({
      value: {
        marketsPerTreatment: 64,
        people: 64,
        warnings: [expect.stringContaining("Only 50%"), expect.anything()],
      },
    });
    const large = { ...design, group: { producers: 10, consumers: 50 } };
    expect([marketsToPlay(design, {}), marketsToPlay(large, {}), marketsToPlay(large, { sd: 20 })]).toEqual([
      200, 40, 5,
    ]);
  });

  // R: the least n with 1 - pt(qt(0.975, df), df, ncp) >= 0.8, and power.t.test(type = "paired").
  it("plans a 2×2 for its main effects and its interaction, and blocks as pairs", () => {
    const options = { seed: "1", markets: 2, measure: "deception", effect: 10, sd: 20 } as const;
    const plan = (name, more = {}) => planStudy(designIn(seedFile(`${name}.json`)), { ...options, ...more });
    expect(plan("warrants-by-reputation")).toMatchObject({
      value: { contrast: "main", marketsPerTreatment: 32, marketsForInteraction: 127, people: 768 },
    });
    expect(plan("lemons")).toMatchObject({ value: { contrast: "blocks", marketsPerTreatment: 34 } });
    expect(plan("lemons", { contrast: "main" })).toMatchObject({ problems: [{ path: ["contrast"] }] });
  });

  it("counts the people and their pay, and says what the file does not allow", () => {
    const options = { seed: "1", markets: 5, measure: "deception", effect: 10 } as const;
    const flat = { ...design, pay: { currency: "USD", showUpFee: 2, perPoint: 0, budget: 1000 } };
    expect(planStudy(flat, { ...options, sd: 20 })).toMatchObject({
      value: {
        ...{ marketsPerTreatment: 64, people: 768, expectedCost: 1536 },
        warnings: [expect.stringContaining("maxParticipants"), expect.stringContaining("budget")],
      },
    });
    const { sd } = simulateMarket(design, options).study.precision.deception!;
    expect(planStudy(design, options)).toMatchObject({
      value: { sdFrom: "bots", sd: expect.closeTo(sd * 100, 1) },
    });
    const same = { ...design, bots: { producers: ["honest"], consumers: ["trusting"] } } as typeof design;
    expect(planStudy(same, options)).toMatchObject({ problems: [{ path: ["sd"] }] });
  });
});

describe("a comparison of treatments", () => {
  it("uses Welch's test", () => {
    expect(difference([1, 2, 3, 4, 5], [2, 4, 6, 8, null, 10, 12])).toEqual({
      ...{ mean: -4, low: expect.closeTo(-7.983, 2), high: expect.closeTo(-0.017, 2) },
      ...{ n: 11, p: expect.closeTo(0.0493, 3) },
    });
    expect(difference([1, 1], [2, 2])).toMatchObject({ mean: -1, low: null, p: null });
  });

  it("takes only whole, finished markets, and its report keeps names as text", () => {
    const named = designSchema.parse({ name: "<b>", treatments: [{ name: "<i>" }, { name: "b" }] });
    const markets: any[] = [];
    const { treatments } = simulateMarket(named, {
      seed: "1",
      markets: 4,
      onMarket: (one) => markets.push(one),
    });
    markets[0].root = { ...markets[0].root, openStage: { name: "Results", round: 5 } };
    markets[1].monitor.players[0].erased = true;
    const study = pilotStudy(named, markets, "1");
    expect(compareTreatments(study)).toMatchObject({
      leftOut: { unfinished: 1, erased: 1 },
      sizes: [{ markets: 2 }, { markets: 4 }],
      people: { treatments: [{ differences: null }, { estimates: { welfare: treatments[1]!.welfare } }] },
      allSeats: null,
    });
    expect(studyReport(study, wordingIn("en"))).not.toMatch(/<i>\s*<\/t|<b><\/h1>|NaN|undefined/);
    expect(studyReport(study, wordingIn("en"))).toContain("from &#60;i&#62;");
    expect(studyReport({ ...study, markets: [] }, wordingIn("en"))).toContain("no finished market");
  });
});
