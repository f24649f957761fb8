import { describe, expect, it } from "vitest";
import { BOTH_BUY, cart, challenge, offer, play, rating } from "../playedFile.js";

describe("one producer with two buyers", () => {
  it.each([
    ["high", false, 0, 14, [6, 6]],
    ["low", false, 0, 18, [-4, -4]],
    ["high", true, 0, 16, [4, 4]],
    ["high", true, 1, 18, [1, 4]],
    ["high", true, 2, 18, [1, 1]],
    ["low", true, 0, 20, [-6, -6]],
    ["low", true, 1, 11, [3, -6]],
    ["low", true, 2, 2, [3, 3]],
  ])("%s quality, warrant %s, %i challenges: scores %i and %j", (quality, warrant, count, score, buyers) => {
    const feedback = [challenge("c1"), challenge("c2")].slice(0, count);
    const { producers, consumers } = play([{ offers: [offer(quality, warrant)], carts: BOTH_BUY, feedback }]);
    expect(producers[0]).toMatchObject({ score, totalScore: score, capital: 10 + score, sold: ["c1", "c2"] });
    expect(consumers.map((row) => row.score)).toEqual(buyers);
  });
});

describe("outcomes and reviews", () => {
  const judged = (quality: string, warrant: boolean, feedback: object[]) =>
    play([{ offers: [offer(quality, warrant)], carts: [cart("c1", "p1")], feedback }]);

  it.each([
    ["no warrant and no rating leaves no review", "low", false, [], "N/A", [0, 0], [0, 0], 8],
    ["without a warrant, a good rating counts", "low", false, [rating("c1", 1)], "N/A", [1, 0], [0, 0], 8],
    ["without a warrant, a bad rating counts", "high", false, [rating("c1", -1)], "N/A", [0, 1], [0, 0], 8],
    [
      "an unchallenged warrant is praise, whatever the rating",
      "low",
      true,
      [rating("c1", -1)],
      "N/A",
      [1, 0],
      [0, 0],
      6,
    ],
    [
      "a true claim wins, and the fee is lost",
      "high",
      true,
      [challenge("c1")],
      "Challenge Won",
      [1, 0],
      [1, 0],
      3,
    ],
    [
      "a false claim loses, and the fee is kept",
      "low",
      true,
      [challenge("c1")],
      "Challenge Lost",
      [0, 1],
      [0, 1],
      15,
    ],
  ])("%s", (_, quality, warrant, feedback, outcome, reviews, claims, wallet) => {
    const { producers, consumers } = judged(quality, warrant, feedback);
    expect(producers[0]).toMatchObject({ outcomes: { c1: outcome, c2: "N/A" }, reviews, claims });
    expect(consumers.map((row) => row.wallet)).toEqual([wallet, 18]);
  });

  it("reviews run on from round to round, and claims do not", () => {
    const round = { offers: [offer("low", true)], carts: BOTH_BUY, feedback: [challenge("c1")] };
    const { producers } = play([round, round, {}]);
    expect(producers.map(({ reviews, claims }) => [...reviews, ...claims])).toEqual([
      [1, 1, 0, 1],
      [2, 2, 0, 1],
      [2, 2, 0, 0],
    ]);
    expect(producers.map(({ totalScore }) => totalScore)).toEqual([11, 22, 22]);
  });

  it("a product and its warrant are paid for even if nobody buys", () => {
    expect(play([{ offers: [offer("high", true)] }]).producers[0]).toMatchObject({ score: -8, capital: 2 });
  });
});

describe("top-ups", () => {
  const balances = (settings: object) => {
    const { producers, consumers } = play([{}, {}], { settings, consumers: ["c1"] });
    expect([...producers, ...consumers].map(({ totalScore }) => totalScore)).toEqual([0, 0, 0, 0]);
    return [producers.map(({ capital }) => capital), consumers.map(({ wallet }) => wallet)].flat();
  };

  it("fill wallets twice a round and capital once, and are not score", () => {
    expect(balances({})).toEqual([10, 20, 18, 54]);
  });

  it("follow the settings that their defaults come from", () => {
    expect(balances({ highQualProdCost: 7, price: 11 })).toEqual([10, 21, 21, 63]);
    expect(balances({ walletTopUp: 5, initialWallet: 1, initialCapital: 0 })).toEqual([0, 10, 6, 16]);
  });

  it("can be set to zero", () => {
    expect(balances({ resultsWalletTopUp: 0, capitalTopUp: 0 })).toEqual([10, 10, 18, 36]);
  });
});

describe("a producer in debt", () => {
  const ruin = {
    offers: [offer("low", true)],
    carts: BOTH_BUY,
    feedback: [challenge("c1"), challenge("c2")],
  };
  const settings = { challengeReward: 40 };

  it("still pays every reward", () => {
    const { producers, consumers } = play([ruin], { settings });
    expect(producers[0]!.capital).toBe(-50);
    expect(consumers.map(({ wallet }) => wallet)).toEqual([46, 46]);
  });

  it("can make nothing, and only nothing", () => {
    expect(play([ruin, { offers: [offer("none")] }], { settings }).producers[1]!.capital).toBe(-40);
    expect(() => play([ruin, { offers: [offer("low")] }], { settings })).toThrow(
      /rounds\[1\].offers\[0\].*costs 2, and the capital is only -40/,
    );
  });
});

describe("brands", () => {
  it("a rebrand brings a new name and no reviews, from the next round", () => {
    const round = { offers: [offer("low")], carts: BOTH_BUY, feedback: [rating("c1", -1)] };
    const [first, second, third] = play([{ ...round, rebrands: ["p1"] }, {}, { rebrands: ["p1"] }]).producers;
    expect([first!.reviews, second!.reviews]).toEqual([
      [0, 1],
      [0, 0],
    ]);
    expect(second!.brandName).not.toBe(first!.brandName);
    expect(third!.brandName).toBe(second!.brandName);
  });

  it("no name is used twice, though the most producers rebrand in the most rounds", () => {
    const producers = Array.from({ length: 40 }, (_, i) => `p${i}`);
    const rows = play(Array(100).fill({ rebrands: producers }), { producers }).producers;
    expect(new Set(rows.map(({ brandName }) => brandName)).size).toBe(4000);
  });

  it("the seed decides the names", () => {
    const name = (seed: unknown) => play([{}], { seed }).producers[0]!.brandName;
    expect(name("7")).toBe(name(7));
    expect(name("7")).not.toBe(name("8"));
  });
});

describe("a price range", () => {
  const sale = (settings: object, named: object) =>
    play([{ offers: [{ ...offer("high", true), ...named }], carts: [cart("c1", "p1")] }], { settings })
      .consumers[0]!;

  it("lets an offer name its price, with the premium on top", () => {
    expect(sale({ priceRange: [5, 15] }, { price: 7 })).toMatchObject({ wallet: 9, score: 7 });
    expect(sale({ priceRange: { min: 5, max: 15 } }, { price: 15 })).toMatchObject({ wallet: 1, score: -1 });
  });

  it("gives an offer without a price the nearest to the default", () => {
    expect(sale({ priceRange: [5, 15] }, {}).wallet).toBe(6);
    expect(sale({ priceRange: [3, 4] }, {}).wallet).toBe(12);
  });

  it("refuses any other price", () => {
    expect(() => sale({ priceRange: [5, 15] }, { price: 16 })).toThrow("it must be from 5 to 15");
    expect(() => sale({}, { price: 9 })).toThrow("it is fixed at 10");
    expect(() => sale({ priceRange: [15, 5] }, {})).toThrow(
      "settings.priceRange: [15,5] starts above its end",
    );
  });
});
