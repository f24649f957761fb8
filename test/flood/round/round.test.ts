import { describe, expect, it } from "vitest";
import { sumOf } from "../../../functions/src/core/index.js";
import { playerResult, playTable } from "../../../functions/src/flood/index.js";
import { randomGame, seeds } from "../arbitraries.js";
import { lastOf, linesOf, news, play, playerOf, refusalsOf, scenarioWith } from "../given.js";

const calm = scenarioWith();

describe("the opening", () => {
  it("costs satisfaction for a debt, before the income that would clear it", () => {
    const rounds = play(calm, { buy: { ann: ["N01", 266_000] } }, {}, {});
    expect(rounds.map((round) => playerOf(round).money)).toEqual([-1000, 14_000, 29_000]);
    expect(rounds.map((round) => linesOf(round, "debtPenalty").length)).toEqual([0, 1, 0]);
  });

  it("costs nothing at exactly 0", () => {
    const rounds = play(calm, { buy: { ann: ["N01", 265_000] } }, {});
    expect(playerOf(rounds[0]!).money).toBe(0);
    expect(linesOf(rounds[1]!, "debtPenalty")).toEqual([]);
  });
});

describe("dealing", () => {
  it("borrows up to the maximum, pays the rest, and scores the rating", () => {
    const round = lastOf(calm, { buy: { ann: "N01", bob: "U09" } });
    expect(linesOf(round, "purchase")).toMatchObject([{ money: -225_000, mortgage: 200_000 }]);
    expect(linesOf(round, "purchase", "bob")).toMatchObject([{ money: 0, mortgage: 70_000 }]);
    expect([playerOf(round).satisfaction, playerOf(round, "bob").satisfaction]).toEqual([7, 0]);
  });

  it("repays the loan from the price, and costs the seller the move penalty", () => {
    const round = lastOf(calm, { buy: { ann: "N07" } }, { sell: { ann: 80_000 } });
    expect(linesOf(round, "sale")).toMatchObject([{ money: -10_000, mortgage: -90_000 }]);
    expect(playerOf(round)).toMatchObject({ house: null, mortgageLeft: 0, satisfaction: 0 });
  });

  it("treats buying one's own house back as a sale and a purchase with a new loan", () => {
    const round = lastOf(
      calm,
      { buy: { ann: "N04" } },
      { sell: { ann: 150_000 }, buy: { ann: ["N04", 150_000] } },
    );
    expect(playerOf(round)).toMatchObject({
      house: "N04",
      mortgageLeft: 135_000,
      satisfaction: 5 - 1 - 1 - 1,
    });
  });

  it("lets two players swap houses", () => {
    const round = lastOf(
      calm,
      { buy: { ann: "N04", bob: "U04" } },
      { sell: { ann: 1, bob: 1 }, buy: { ann: "U04", bob: "N04" } },
    );
    expect(round.players.map(({ house }) => house)).toEqual(["U04", "N04"]);
  });

  it("refuses a second owner, a second house, an unreleased house and a sale of nothing", () => {
    expect(
      refusalsOf(
        calm,
        { sell: { cy: 1 }, buy: { ann: "N04", bob: "N04", cy: "N02" } },
        { buy: { ann: "N05" } },
      ),
    ).toEqual([
      "cy began round 1 without a house to sell.",
      "N04 already has an owner: ann.",
      "N02 has not been released by round 1.",
      "ann cannot buy N05 while owning N04.",
    ]);
  });
});

describe("a resident", () => {
  it("repays a share of the original loan from the round of purchase on, and never more than is left", () => {
    const rounds = play(scenarioWith({}, { mortgagePercent: 40 }), { buy: { ann: "N07" } }, {}, {}, {});
    expect(rounds.map((round) => playerOf(round).mortgageLeft)).toEqual([60_000, 20_000, 0, 0]);
    expect(linesOf(rounds[2]!, "mortgage")).toMatchObject([{ money: -20_000 }]);
  });

  it.each([
    [1, 20_000],
    [2, 20_000],
    [3, 15_000],
    [4, 15_000],
    [5, 25_000],
  ])("among %i pays %i in tax", (count, tax) => {
    const houses = ["D01", "D02", "D04", "D05", "D09"].slice(0, count);
    const buy = Object.fromEntries(houses.map((code, i) => [i === 0 ? "ann" : code, code]));
    expect(linesOf(lastOf(calm, { buy: { ...buy, bob: "N01" } }), "tax")).toMatchObject([{ money: -tax }]);
  });

  it("gets the living bonus every round, and the move bonus only on coming from elsewhere", () => {
    const scenario = scenarioWith({
      news: [news(1, { community: "naturcity", taxChange: 5000, livingBonus: 2, moveBonus: 3 })],
    });
    const rounds = play(
      scenario,
      { buy: { ann: "N04", bob: "U04" } },
      { sell: { ann: 1, bob: 1 }, buy: { ann: "N05", bob: "N04" } },
      {},
    );
    const counts = (kind: string, seat: string) => rounds.map((round) => linesOf(round, kind, seat).length);
    expect(counts("moveBonus", "ann")).toEqual([1, 0, 0]);
    expect(counts("moveBonus", "bob")).toEqual([0, 1, 0]);
    expect(counts("livingBonus", "bob")).toEqual([0, 1, 1]);
    expect(linesOf(rounds[2]!, "taxChange")).toMatchObject([{ money: -5000 }]);
  });
});

describe("a measure", () => {
  it("is priced on the house's original price and the buyer's income", () => {
    const install = { ann: ["modest-house-renovations", "personal-improvements", "sandbags"] };
    const round = lastOf(calm, { buy: { ann: ["U04", 1] }, install });
    expect(linesOf(round, "measure").map(({ money }) => -money)).toEqual([3125, 6500, 1000]);
  });

  it("gives its satisfaction once, to its buyer, who keeps it on selling", () => {
    const round = lastOf(
      calm,
      { buy: { ann: "N04" }, install: { ann: ["green-garden"] } },
      { sell: { ann: 1 }, buy: { bob: "N04" } },
    );
    expect([playerOf(round).satisfaction, playerOf(round, "bob").satisfaction]).toEqual([
      5 - 1 + 1 - 1,
      5 - 1,
    ]);
  });

  it("cannot be bought while its type is active, or without a house", () => {
    const install = { ann: ["sandbags", "flood-insurance", "flood-insurance"], bob: ["sandbags"] };
    expect(refusalsOf(calm, { buy: { ann: "U04" }, install }, { install: { ann: ["sandbags"] } })).toEqual([
      'ann cannot buy "flood-insurance": it is already active for U04.',
      'bob cannot buy "sandbags" without a house.',
      'ann cannot buy "sandbags": it is already active for U04.',
    ]);
  });
});

describe("the close", () => {
  it("charges a player without a house no tax and no damage", () => {
    expect(playerResult(lastOf(calm, { dice: [10, 12] }), "ann")).toMatchObject({
      house: null,
      costFluvialDamage: 0,
      spendableIncome: 105_000,
      personalSatisfaction: 5,
    });
  });

  it("floors satisfaction once, at the end, and still shows the whole penalty", () => {
    const floored = scenarioWith({}, { allowNegativeSatisfaction: false });
    const rounds = play(
      floored,
      { buy: { ann: "U09" }, dice: [1, 12] },
      {
        sell: { ann: 70_000 },
        buy: { ann: "N04" },
        install: { ann: ["structural-house-changes", "green-garden"] },
      },
    );
    expect(playerResult(rounds[0]!, "ann")).toMatchObject({
      satisfactionFluvialPenalty: 7,
      personalSatisfaction: 0,
    });
    expect(playerOf(rounds[1]!).satisfaction).toBe(0 - 1 - 1 + 3);
  });

  it("leaves each balance equal to its lines, which start from the round before", () => {
    for (const { scenario, table } of seeds(150).map(randomGame)) {
      const { rounds, problems } = playTable(scenario, table);
      expect(problems).toEqual([]);
      for (const [i, round] of rounds.entries()) {
        for (const { seat, money, satisfaction, mortgageLeft, lines } of round.players) {
          const sums = (["money", "satisfaction", "mortgage"] as const).map((column) =>
            sumOf(lines, (line) => line[column]),
          );
          expect(sums).toEqual([money, satisfaction, mortgageLeft]);
          expect(sums.every(Number.isInteger)).toBe(true);
          const before =
            i > 0 ? playerOf(rounds[i - 1]!, seat) : { money: 50_000, satisfaction: 5, mortgageLeft: 0 };
          expect(lines[0]).toMatchObject({
            money: before.money,
            satisfaction: before.satisfaction,
            mortgage: before.mortgageLeft,
          });
        }
      }
    }
  });
});
