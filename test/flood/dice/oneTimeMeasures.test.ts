import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sumOf } from "../../../functions/src/core/index.js";
import type { MeasureType } from "../../../functions/src/flood/scenario/schema.js";
import { billOf, consumedAt, lastOf, measureType, news, play, scenarioWith } from "../given.js";

/** U04 is protected to 6 against both hazards. Each basket is bought a round after the one before. */
function consumed(measureTypes: MeasureType[], baskets: string[][], dice: [number, number]) {
  const rounds = baskets.map((basket, i) => ({
    ...(i === 0 && { buy: { ann: "U04" } }),
    install: { ann: basket },
    ...(i === baskets.length - 1 && { dice }),
  }));
  const houses = scenarioWith().houses.filter(({ code }) => code === "U04");
  return consumedAt(lastOf(scenarioWith({ measureTypes, houses }), ...rounds), "U04");
}

describe("one-time measures", () => {
  it("are consumed as few as can be, even at a higher price", () => {
    const types = [measureType("a", 0, 1), measureType("b", 0, 1), measureType("big", 0, 2, { cost: 9000 })];
    expect(consumed(types, [["a", "b", "big"]], [1, 8])).toEqual(["big"]);
  });

  it("on a tie are the cheapest as bought", () => {
    const types = [measureType("dear", 0, 1, { cost: 0, costPercentOfHouse: 1 }), measureType("cheap", 0, 1)];
    expect(consumed(types, [["dear"], ["cheap"]], [1, 7])).toEqual(["cheap"]);
  });

  it("at the same price are the oldest", () => {
    const types = [measureType("a", 0, 1), measureType("b", 0, 1)];
    expect(consumed(types, [["b"], ["a"]], [1, 7])).toEqual(["b"]);
    expect(consumed(types, [["b", "a"]], [1, 7])).toEqual(["b"]);
  });

  it("are never spared for the rain if that lets the river in", () => {
    const types = [measureType("rain", 1, 0, { cost: 1 }), measureType("both", 1, 1)];
    expect(consumed(types, [["rain", "both"]], [7, 7])).toEqual(["both"]);
  });

  it("are all consumed where they lessen a flood, and kept where they do nothing against it", () => {
    const types = [measureType("a", 0, 1), measureType("b", 0, 2), measureType("rain", 1, 0)];
    expect(consumed(types, [["a", "b", "rain"]], [1, 12])).toEqual(["a", "b"]);
  });

  it("protect no more once consumed, and can then be bought again", () => {
    const bags = { ann: ["sandbags"] };
    const rounds = play(
      scenarioWith(),
      { buy: { ann: "U04" }, install: bags, dice: [1, 7] },
      { dice: [1, 7] },
      { install: bags, dice: [1, 7] },
    );
    expect(rounds.map((round) => billOf(round)[0])).toEqual([0, 4000, 0]);
    expect(rounds.map((round) => consumedAt(round, "U04"))).toEqual([["sandbags"], [], ["sandbags"]]);
  });

  it("of a house without an owner are consumed too, but not before its release", () => {
    const rounds = play(scenarioWith(), { dice: [1, 12] }, {}, {}, { dice: [1, 7] });
    expect(rounds.map((round) => consumedAt(round, "U06"))).toEqual([[], [], [], ["sandbags"]]);
  });

  it("that came with the house cost nothing, and so go first", () => {
    const scenario = scenarioWith({
      measureTypes: [...scenarioWith().measureTypes, measureType("boards", 0, 1, { cost: 1 })],
    });
    const round = lastOf(
      scenario,
      {},
      {},
      {},
      { buy: { ann: "U06" }, install: { ann: ["boards"] }, dice: [1, 7] },
    );
    expect(consumedAt(round, "U06")).toEqual(["sandbags"]);
  });

  it("are chosen among 60 without trying every subset", () => {
    const types = Array.from({ length: 60 }, (_, i) =>
      measureType(`m${i}`, i % 3, 2 - (i % 3), { cost: 100 + i }),
    );
    const flooded = scenarioWith({
      measureTypes: types,
      houses: scenarioWith().houses.filter(({ code }) => code === "U04"),
      news: [news(1, { pluvialProtectionChange: -26, fluvialProtectionChange: -24 })],
    });
    const round = lastOf(flooded, {
      buy: { ann: "U04" },
      install: { ann: types.map(({ id }) => id) },
      dice: [10, 12],
    });
    // Each hazard lacks 30 points, and each measure gives 2 in all.
    expect(consumedAt(round, "U04")).toEqual(types.slice(0, 30).map(({ id }) => id));
  });

  it("are the set that brute force finds", () => {
    const small = (max: number) => fc.integer({ min: 0, max });
    const measure = fc.record({
      rain: small(3),
      river: small(3),
      cost: small(2),
      round: small(2),
      personal: fc.boolean(),
    });
    const dice = fc.tuple(fc.integer({ min: 5, max: 10 }), fc.integer({ min: 5, max: 12 }));
    const property = fc.property(
      fc.array(measure, { maxLength: 8, size: "max" }),
      dice,
      (drawn, [rainDie, riverDie]) => {
        const all = drawn.toSorted((a, b) => a.round - b.round).map((one, i) => ({ ...one, id: `m${i}` }));
        const damages = (set: typeof all) =>
          [rainDie - sumOf(set, ({ rain }) => rain), riverDie - sumOf(set, ({ river }) => river)]
            .map((level) => Math.max(level - 6, 0))
            .join();
        const rank = (set: typeof all) =>
          [
            set.length,
            sumOf(set, ({ cost }) => cost) + 10,
            ...set.map(({ round }) => round),
            ...set.map(({ id }) => id),
          ].join();
        const subsets = all.reduce<(typeof all)[]>(
          (sets, one) => sets.flatMap((set) => [set, [...set, one]]),
          [[]],
        );
        const [best] = subsets
          .filter((set) => damages(set) === damages(all))
          .sort((a, b) => (rank(a) < rank(b) ? -1 : 1));

        const types = all.map(({ id, rain, river, cost, personal }) =>
          measureType(id, rain, river, { cost, attachesTo: personal ? "player" : "house" }),
        );
        const baskets = [0, 1, 2].map((round) =>
          all.filter((one) => one.round === round).map(({ id }) => id),
        );
        expect(consumed(types, baskets, [rainDie, riverDie])).toEqual(best!.map(({ id }) => id));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
