import { describe, expect, it } from "vitest";
import { BOTH_BUY, cart, challenge, offer, play, rating } from "./playedFile.js";

const TWO = { producers: ["p1", "p2"] };
const REPUTATION = { settings: { treatment: "reputation" } };
const bothWarrant = [offer("low", true), offer("low", true, "p2")];

describe("a refused move stops the run, with its place and cause", () => {
  it.each<[string, object, object, string]>([
    [
      "offers[0]",
      { offers: [offer("high", true)] },
      { settings: { initialCapital: 7 } },
      "costs 8, and the capital is only 7",
    ],
    ["offers[0]", { offers: [offer("high", true)] }, REPUTATION, "There are no warrants"],
    ["offers[0]", { offers: [offer("none", true)] }, {}, "no product to warrant"],
    ["carts[0]", { carts: [cart("c1", "p1")] }, {}, '"p1" has nothing on sale'],
    [
      "carts[0]",
      { offers: [offer("low")], carts: [cart("c1", "p1", "p1")] },
      {},
      '"p1" is in the cart twice',
    ],
    [
      "carts[1]",
      { offers: bothWarrant, carts: [cart("c1"), cart("c2", "p1", "p2")] },
      TWO,
      "costs 24, and the wallet holds only 18",
    ],
    [
      "feedback[0]",
      { offers: [offer("low")], feedback: [rating("c1", 1)] },
      {},
      'Only a buyer of "p1" may rate',
    ],
    ["feedback[0]", { offers: [offer("low", true)], feedback: [challenge("c1")] }, {}, "may challenge"],
    [
      "feedback[0]",
      { offers: [offer("low")], carts: BOTH_BUY, feedback: [challenge("c1")] },
      {},
      "gave no warrant",
    ],
    [
      "feedback[0]",
      { offers: [offer("low")], carts: BOTH_BUY, feedback: [challenge("c1")] },
      REPUTATION,
      "no challenges",
    ],
    [
      "feedback[1]",
      {
        offers: bothWarrant,
        carts: [cart("c1", "p1", "p2")],
        feedback: [challenge("c1"), challenge("c1", "p2")],
      },
      { ...TWO, settings: { walletTopUp: 29 } },
      "fees come to 6, and the wallet holds only 5",
    ],
  ])("%s of %j", (place, round, rest, cause) => {
    expect(() => play([round], rest)).toThrow(`rounds[0].${place}: the move of`);
    expect(() => play([round], rest)).toThrow(cause);
  });

  it("but a balance can be spent to the last unit", () => {
    const round = { offers: [offer("high", true)], carts: BOTH_BUY, feedback: [challenge("c1")] };
    const { consumers } = play([round], { settings: { initialCapital: 8, walletTopUp: 15 } });
    expect(consumers.map(({ wallet }) => wallet)).toEqual([0, 3]);
  });
});

describe("a game file", () => {
  it("lets a later choice replace an earlier one", () => {
    const { producers, consumers } = play([
      {
        offers: [offer("high"), offer("low", true)],
        carts: [...BOTH_BUY, cart("c2")],
        feedback: [challenge("c1"), rating("c1", -1)],
      },
    ]);
    expect(producers[0]).toMatchObject({ sold: ["c1"], claims: [0, 0], score: 8 });
    expect(consumers.map(({ score }) => score)).toEqual([-6, 0]);
  });

  it("lists buyers in the order of the seats, and purchases in the order of the cart", () => {
    const round = { offers: bothWarrant, carts: [cart("c2", "p2", "p1"), cart("c1", "p1")] };
    const { producers, consumers } = play([round], { ...TWO, settings: { walletTopUp: 24 } });
    expect(producers[0]!.sold).toEqual(["c1", "c2"]);
    expect(consumers[1]!.purchasedFrom).toEqual(["p2", "p1"]);
  });

  it("has as many rounds as it lists, whatever the settings say", () => {
    expect(play(Array(7).fill({}), { settings: { rounds: 2 } }).producers).toHaveLength(7);
  });

  it('is not confused by a consumer named "No Challenge"', () => {
    const round = { offers: [offer("low", true)], carts: [cart("No Challenge", "p1")] };
    expect(play([round], { consumers: ["No Challenge"] }).producers[0]!.claims).toEqual([0, 0]);
  });

  it("names every unknown or repeated player at once", () => {
    const round = { offers: [offer("low", false, "c1")], carts: [cart("c1", "P1")], rebrands: ["zed"] };
    expect(() => play([round], { consumers: ["c1", "p1"] })).toThrow(
      [
        'consumers[1]: "p1" is already the name of another player',
        'rounds[0].offers[0].producer: "c1" is not one of the producers (did you mean "p1"?)',
        'rounds[0].carts[0].producers[0]: "P1" is not one of the producers (did you mean "p1"?)',
        'rounds[0].rebrands[0]: "zed" is not one of the producers',
      ].join("\n"),
    );
  });

  it.each<[object[], object, string]>([
    [[{ offers: [offer("medium")] }], {}, '"medium" is not one of "high", "low", "none"'],
    [[{ feedback: [rating("c1", 5)] }], {}, "rating: 5 is not one of 1, -1"],
    [[{}], { settings: { chalengeCost: 1 } }, 'did you mean "challengeCost"'],
    [[{}], { settings: { price: 2.5 } }, "2.5 is not a whole number"],
    [[{}], { settings: { price: 1_000_001 } }, "at most 1000000"],
    [[{}], { settings: { stageSeconds: 86_401 } }, "at most 86400"],
    [[{}], { consumers: ["__proto__"] }, "cannot be an id"],
    [[{}], { producers: Array.from({ length: 41 }, (_, i) => `p${i}`) }, "at most 40 items"],
    [[{}], { consumers: Array.from({ length: 151 }, (_, i) => `c${i}`) }, "at most 150 items"],
    [Array(101).fill({}), {}, "at most 100 items"],
  ])("refuses bad values by name, case %#", (rounds, rest, message) => {
    expect(() => play(rounds, rest)).toThrow(message);
  });
});
