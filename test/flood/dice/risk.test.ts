import { describe, expect, it } from "vitest";
import { assessHouse, playTable, riskOf, type Board } from "../../../functions/src/flood/index.js";
import { buyMeasures } from "../../../functions/src/flood/round/measures.js";
import { randomGame, seeds } from "../arbitraries.js";
import { lastOf, scenarioWith } from "../given.js";

function meanOfAllRolls(board: Board, code: string) {
  const sums = { floodChance: 0, expectedCost: 0, expectedPenalty: 0 };
  for (let pluvial = 1; pluvial <= 10; pluvial++) {
    for (let fluvial = 1; fluvial <= 12; fluvial++) {
      const { damage, bill } = assessHouse(board, code, { pluvial, fluvial });
      sums.floodChance += Number(damage.pluvial.house + damage.fluvial.house > 0) / 120;
      sums.expectedCost += (bill.pluvial.cost + bill.fluvial.cost) / 120;
      sums.expectedPenalty += (bill.pluvial.penalty + bill.fluvial.penalty) / 120;
    }
  }
  return sums;
}

const FIGURES = ["floodChance", "expectedCost", "expectedPenalty"] as const;

describe("the exact risk", () => {
  it("of a bare house in Unbesvillage is 70%, 8,600 and 2.65", () => {
    const risk = riskOf(lastOf(scenarioWith(), { buy: { ann: "U04" } }).beforeDice, "U04");
    expect(risk).toMatchObject({
      floodChance: expect.closeTo(0.7),
      expectedCost: 8600,
      expectedPenalty: expect.closeTo(2.65),
    });
    expect(risk.measures.find(({ type }) => type === "sandbags")).toMatchObject({
      price: 1000,
      expectedCostChange: -2000,
    });
  });

  it.each(seeds(12))("equals the mean of all 120 rolls, also with each measure on sale (game %i)", (seed) => {
    const { scenario, table, random } = randomGame(seed);
    const inhabited = playTable(scenario, table).rounds.filter(({ players }) =>
      players.some(({ house }) => house),
    );
    const board = random.pick(inhabited).beforeDice;
    const { seat, house } = board.players.find((player) => player.house !== null)!;
    const risk = riskOf(board, house!);
    const mean = meanOfAllRolls(board, house!);
    for (const figure of FIGURES) expect(risk[figure]).toBeCloseTo(mean[figure], 6);

    for (const { id } of scenario.measureTypes) {
      const bought = buyMeasures(board, seat, [id]);
      const option = risk.measures.find(({ type }) => type === id);
      expect(option !== undefined).toBe(bought.ok);
      if (!bought.ok) continue;
      const then = meanOfAllRolls(bought.value, house!);
      for (const figure of FIGURES)
        expect(option![`${figure}Change`]).toBeCloseTo(then[figure] - mean[figure], 6);
    }
  });
});
