import { describe, expect, it } from "vitest";
import { houseResult, type Settlement } from "../../../functions/src/flood/index.js";
import type { Discount } from "../../../functions/src/flood/scenario/schema.js";
import { assessmentOf, lastOf, linesOf, news, play, scenarioWith } from "../given.js";

const discount = (changes: Partial<Discount> = {}): { discount: Discount } => ({
  discount: {
    amounts: [10_000, 5000, 2000],
    unit: "money",
    hazards: ["pluvial", "fluvial"],
    scope: "community",
    ...changes,
  },
});
const withNews = (...items: ReturnType<typeof news>[]) => scenarioWith({ news: items });
const valueOf = (round: Settlement, code: string) =>
  houseResult(round, assessmentOf(round, code)).marketValue;
const values = (rounds: readonly Settlement[], code: string) => rounds.map((round) => valueOf(round, code));

describe("a house's value", () => {
  it("falls for a flood from before the news, and recovers", () => {
    const rounds = play(withNews(news(2, discount())), { dice: [7, 1] }, {}, {}, {});
    expect(values(rounds, "N07")).toEqual([100_000, 95_000, 98_000, 100_000]);
  });

  it("takes one discount for two hazards, by the latest flood", () => {
    const rounds = play(withNews(news(1, discount())), { dice: [10, 12] }, {}, { dice: [1, 12] });
    expect(values(rounds, "N07")).toEqual([90_000, 95_000, 90_000]);
  });

  it("ignores hazards and communities that the discount does not name", () => {
    const scenario = withNews(news(1, { community: "naturcity", ...discount({ hazards: ["fluvial"] }) }));
    const rounds = play(scenario, { dice: [10, 1] }, { dice: [1, 12] });
    expect(values(rounds, "N07")).toEqual([100_000, 90_000]);
    expect(values(rounds, "U09")).toEqual([70_000, 70_000]);
  });

  it("adds up two news items, and stops at 0", () => {
    const round = lastOf(withNews(news(1, discount()), news(1, discount({ amounts: [75_000] }))), {
      dice: [10, 1],
    });
    expect(valueOf(round, "N07")).toBe(15_000);
    expect(houseResult(round, assessmentOf(round, "U09"))).toMatchObject({
      damageReduction: 70_000,
      marketValue: 0,
    });
  });

  it("takes a percentage of the last price paid, without float error", () => {
    const scenario = withNews(news(1, discount({ amounts: [7], unit: "percent" })));
    const round = lastOf(scenario, { buy: { ann: ["U10", 50_050] }, dice: [10, 1] });
    expect(valueOf(round, "U09")).toBe(65_100);
    expect(valueOf(round, "U10")).toBe(50_050 - 3504);
  });

  it("is kept by measures only where the discount is for the house's own floods", () => {
    const moves = {
      buy: { ann: "U09" },
      install: { ann: ["flood-insurance"] },
      dice: [7, 1] as [number, number],
    };
    expect(valueOf(lastOf(withNews(news(1, discount({ scope: "house" }))), moves), "U09")).toBe(70_000);
    expect(valueOf(lastOf(withNews(news(1, discount())), moves), "U09")).toBe(60_000);
  });

  it("before its release follows its community's floods, and has none of its own", () => {
    const flood = { dice: [10, 12] as [number, number] };
    expect(valueOf(lastOf(withNews(news(1, discount())), flood), "U08")).toBe(60_000);
    const rounds = play(withNews(news(1, discount({ scope: "house" }))), {}, {}, flood, {});
    expect(values(rounds, "U08")).toEqual([70_000, 70_000, 70_000, 70_000]);
    expect(values(rounds, "U09")).toEqual([70_000, 70_000, 60_000, 65_000]);
  });

  it("is the default price of a deal, and keeps its reduction until the next roll", () => {
    const round = lastOf(
      withNews(news(1, discount())),
      { buy: { ann: "N07" }, dice: [10, 1] },
      { sell: { ann: undefined }, buy: { bob: "N07" } },
    );
    expect(linesOf(round, "sale")).toMatchObject([{ money: 90_000 - 90_000 }]);
    expect(linesOf(round, "purchase", "bob")).toMatchObject([{ mortgage: 80_000 }]);
    expect(valueOf(round, "N07")).toBe(75_000);
  });
});
