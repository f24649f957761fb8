import { describe, expect, it } from "vitest";
import { billFor, damageFrom, HAZARDS } from "../../../functions/src/flood/index.js";
import {
  assessmentOf,
  billOf,
  consumedAt,
  lastOf,
  measureType,
  news,
  play,
  scenario2024,
  scenario2025,
  scenarioWith,
  seedCsv,
} from "../given.js";

const calm = scenarioWith();
const as2024 = scenarioWith({ communities: scenario2024.communities });

describe("the rule book's examples", () => {
  it("dice 8, 8 give D01 two points of rain: 4,000 and 1", () => {
    const round = lastOf(as2024, { buy: { ann: "D01" }, dice: [8, 8] });
    expect(assessmentOf(round, "D01").damage).toMatchObject({ pluvial: { house: 2 }, fluvial: { house: 0 } });
    expect(billOf(round)).toEqual([4000, 1]);
  });

  it("dice 8, 8 give U04 one point of river: 4,000 and 2", () => {
    const round = lastOf(as2024, { buy: { ann: "U04" }, dice: [8, 8] });
    expect(assessmentOf(round, "U04").damage).toMatchObject({ pluvial: { house: 0 }, fluvial: { house: 1 } });
    expect(billOf(round)).toEqual([4000, 2]);
  });

  it.each([
    [9, [4000, 2], ["sandbags"]],
    [8, [0, 1], ["sandbags"]],
    [7, [0, 1], []],
  ])("a river of %i against 6, sandbags and insurance costs %j and consumes %j", (river, bill, consumed) => {
    const install = { ann: ["sandbags", "flood-insurance"] };
    const round = lastOf(calm, { buy: { ann: "U04" }, install, dice: [1, river] });
    expect(billOf(round)).toEqual(bill);
    expect(consumedAt(round, "U04")).toEqual(consumed);
  });

  it("a river of 10 against 7, news of -1 and last round's sandbags costs 12,000 and 4", () => {
    const scenario = { ...as2024, news: [news(2, { fluvialProtectionChange: -1 })] };
    const round = lastOf(
      scenario,
      { buy: { ann: "U04" }, install: { ann: ["sandbags"] } },
      { dice: [1, 10] },
    );
    expect(billOf(round)).toEqual([12_000, 4]);
  });

  it("insurance holds a rain of 7 in its own round, and not in the next", () => {
    const insured = { buy: { ann: "U04" }, install: { ann: ["flood-insurance"] } };
    const rounds = play(calm, { ...insured, dice: [7, 1] }, { dice: [7, 1] });
    expect(rounds.map((round) => billOf(round))).toEqual([
      [0, 0],
      [4000, 1],
    ]);
  });
});

describe("protection", () => {
  it("adds up all news so far that is for the community or for everyone", () => {
    const scenario = scenarioWith({
      news: [
        news(1, { pluvialProtectionChange: -1 }, { community: "dyketown", pluvialProtectionChange: 3 }),
        news(2, { community: "naturcity", pluvialProtectionChange: -2 }),
        news(4, { pluvialProtectionChange: -5 }),
      ],
    });
    const changes = play(scenario, {}, {}, {}).map((round) =>
      ["D01", "N01"].map((code) => assessmentOf(round, code).protection.pluvial.news),
    );
    expect(changes).toEqual([
      [2, -1],
      [2, -3],
      [2, -3],
    ]);
  });

  it("that comes with a house protects it, even one that is otherwise personal", () => {
    const houses = scenarioWith().houses.map((house) => ({ ...house, initialMeasures: ["flood-insurance"] }));
    const rounds = play(scenarioWith({ houses }), { buy: { ann: "U04" }, dice: [7, 1] }, { dice: [7, 1] });
    expect(rounds.map((round) => billOf(round))).toEqual([
      [0, 0],
      [4000, 1],
    ]);
  });

  it("of a house stays with it, while a personal measure moves with its player", () => {
    const boots = measureType("boots", 2, 0, { attachesTo: "player", lasts: "forever" });
    const round = lastOf(
      scenarioWith({ measureTypes: [...calm.measureTypes, boots] }),
      { buy: { ann: "U04" }, install: { ann: ["green-garden", "boots"] } },
      { sell: { ann: 125_000 }, buy: { ann: "U05", bob: "U04" } },
    );
    expect(assessmentOf(round, "U04").protection.pluvial.measures).toBe(1);
    expect(assessmentOf(round, "U05").protection.pluvial.measures).toBe(2);
  });

  it("that equals the die keeps the water out", () => {
    expect(billOf(lastOf(calm, { buy: { ann: "U04" }, dice: [6, 6] }))).toEqual([0, 0]);
  });
});

it("charges what the original charged in all 327 recorded rolls", () => {
  const rows = seedCsv("recorded-damage.csv");
  expect(rows).toHaveLength(327);
  expect(scenario2024.parameters).toEqual(scenario2025.parameters);
  for (const row of rows) {
    const [pluvial, fluvial] = HAZARDS.map((hazard) => {
      const [base, news, measures] = ["BaseProtection", "CommunityDelta", "HouseDelta"].map(
        (part) => row[hazard + part],
      );
      return billFor(
        damageFrom(row[`${hazard}FloodIntensity`], { base, news, measures }),
        scenario2025.parameters[hazard],
      );
    });
    expect(row).toMatchObject({
      costPluvialDamage: pluvial!.cost,
      costFluvialDamage: fluvial!.cost,
      satisfactionPluvialPenalty: pluvial!.penalty,
      satisfactionFluvialPenalty: fluvial!.penalty,
    });
  }
});
