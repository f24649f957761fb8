import fc from "fast-check";
import { expect, it } from "vitest";
import { referee } from "../../../functions/src/core/index.js";
import { floodTable, settle } from "../../../functions/src/flood/index.js";
import { closingBoard, figuresOf } from "../../../functions/src/flood/table/figures.js";
import { measureType, scenario2024, scenarioWith } from "../given.js";

it("the figures that a table carries from move to move are those that settling afresh gives", () => {
  const measureTypes = [
    measureType("bags", 0, 1),
    measureType("boards", 1, 1),
    measureType("pump", 1, 2, { attachesTo: "player" }),
    measureType("cover", 1, 1, { attachesTo: "player", lasts: "oneRound" }),
  ];
  const houses = ["A", "B", "C"].map((code) => ({
    code,
    community: "unbesvillage",
    price: 9000,
    rating: 1,
    availableRound: 1,
    initialMeasures: ["bags"],
  }));
  const scenario = scenarioWith(
    { measureTypes, houses, news: scenario2024.news },
    { allowNegativeSatisfaction: false, showRiskToPlayers: true },
  );
  const seat = fc.constantFrom("p1", "p2", "p3");
  const die = fc.integer({ min: 6, max: 10 });
  const move = fc.oneof(
    fc.record({ type: fc.constant("buy"), seat, house: fc.constantFrom("A", "B", "C"), price: fc.nat(9000) }),
    fc.record({ type: fc.constant("sell"), seat }),
    fc.record({
      type: fc.constant("buyMeasures"),
      seat,
      measures: fc.shuffledSubarray(["bags", "boards", "pump", "cover"], { maxLength: 2 }),
    }),
    fc.record({ type: fc.constant("withdraw"), seat, move: fc.constantFrom("sale", "purchase", "measures") }),
    fc.record({ type: fc.constant("roll"), pluvialFloodIntensity: die, fluvialFloodIntensity: die }),
    fc.record({ type: fc.constantFrom("nextRound", "seatPlayer", "seatPlayer") }),
  );
  const sent = { id: "a", uid: "host", at: 0, now: 0 };
  const property = fc.property(fc.array(move, { minLength: 50, maxLength: 60 }), (moves: any[]) => {
    const payload = { name: "T", scenario, players: [{}, {}] };
    let table = (
      referee(floodTable, undefined, {
        ...sent,
        kind: "open",
        unitId: "t",
        seed: "s",
        type: "create",
        payload,
      }) as any
    ).value.state;
    for (const { type, ...values } of moves) {
      const round = table.round.number;
      const input =
        type === "roll"
          ? { kind: "fields", id: String(round), values }
          : { kind: "action", type, payload: { round, ...values } };
      const outcome = referee(floodTable, table, { ...sent, ...input } as any);
      if (!outcome.ok) continue;
      table = outcome.value.state;
      const { dice, beforeDice, assessments, ...closing } = settle(table.scenario, table.round);
      expect(closingBoard(table)).toEqual(closing);
      expect(table.figures).toEqual(figuresOf(table.scenario, table.round));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
