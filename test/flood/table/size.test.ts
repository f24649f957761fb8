import { describe, expect, it } from "vitest";
import { FLOOD_LIMITS, type Scenario } from "../../../functions/src/flood/index.js";
import { measureType, refusalsOf, scenarioWith, type Moves } from "../given.js";
import { openTable, verdictOf } from "../room.js";

const numbered = (prefix: string, length: number) => Array.from({ length }, (_, i) => `${prefix}${i}`);
const seats = ["ann", ...numbered("p", FLOOD_LIMITS.playersPerTable - 1)];
const types = numbered("m", FLOOD_LIMITS.measureTypes);

/** Each seat has a house of its own name, and a river of 12 consumes every measure. */
const largeScenario = (changes: Partial<Scenario> = {}) =>
  scenarioWith({
    communities: [{ id: "low", name: "Low", pluvialProtection: 10, fluvialProtection: -60, taxes: [] }],
    houses: seats.map((code) => ({
      code,
      community: "low",
      price: 1,
      rating: 1,
      availableRound: 1,
      initialMeasures: [],
    })),
    measureTypes: types.map((id) => measureType(id, 0, 1)),
    ...changes,
  });

describe("a table", () => {
  it("refuses more measures than it holds, consumed ones included", () => {
    const install = Object.fromEntries(seats.map((seat) => [seat, types]));
    const buy = Object.fromEntries(seats.map((seat) => [seat, seat]));
    const again = Object.fromEntries(seats.slice(0, 10).map((seat) => [seat, types]));
    const rounds: Moves[] = [{ buy, install, dice: [1, 12] }, { install: { ...again, p10: ["m0"] } }];
    expect(refusalsOf(largeScenario(), ...rounds)).toEqual([
      'p10 cannot buy "m0": a table holds at most 3,000 measures.',
    ]);
  });

  it("refuses the answers that would outgrow its document, and plays on", async () => {
    const ids = numbered("q", FLOOD_LIMITS.questions);
    const questions = ids.map((id) => ({ id, text: "Why?", type: "text" as const }));
    const { backend, table, roll, next, group } = await openTable(scenarioWith({ questions }), seats);
    const value = "水".repeat(FLOOD_LIMITS.answerLength);
    const halves = [ids.slice(0, 10), ids.slice(10)].map((half) =>
      half.map((question) => ({ question, value })),
    );
    const verdicts = await Promise.all(
      seats.flatMap((seat) =>
        halves.map((answers) => verdictOf(table.act("answer", { round: 1, seat, answers }))),
      ),
    );
    expect(new Set(verdicts)).toEqual(new Set(["applied", "table-too-large"]));
    await roll(1, 1);
    await next();
    expect(await group()).toMatchObject({ round: 2 });
    expect(backend.logs).toEqual([]);
  });
});
