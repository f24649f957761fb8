import { describe, expect, it } from "vitest";
import { outlineOf } from "../../../functions/src/flood/index.js";
import { scenario2024, scenario2025, scenarioWith } from "../given.js";
import { openTable } from "../room.js";

const { houses, parameters } = scenario2025;

it("a house has its own name and protection, and a renamed hazard leaves no water in the bill", async () => {
  const own = { name: "The Old Mill", fluvialProtection: 2 };
  const scenario = scenarioWith(
    { houses: houses.map((house) => (house.code === "U04" ? { ...house, ...own } : house)) },
    { pluvial: { ...parameters.pluvial, name: "Heat" }, fluvial: { ...parameters.fluvial, name: "Storm" } },
  );
  const room = await openTable(scenario);
  await room.give("ann", "U04");
  await room.give("bob", "U05");
  await room.roll(7, 8);
  const [ann, bob] = [await room.playerRound("ann"), await room.playerRound("bob")];
  expect([ann.costFluvialDamage, bob.costFluvialDamage]).toEqual([0, 8000]);
  expect(ann.explanationText).toContain(
    "The Storm die showed 8 against your protection of 8 (community 6; the house itself +2)",
  );
  const texts = [ann.explanationText, ...ann.lines.map(({ text }) => text)].join(" ");
  expect(texts).toContain("The Old Mill");
  expect(texts).not.toMatch(/rain|river|flood|dry|U04/i);
});

describe("a scenario's outline", () => {
  const doubtsOf = (scenario) => [...new Set(outlineOf(scenario).doubts.map(({ kind }) => kind))];
  const sixSided = (hazard) => ({ ...parameters[hazard], dieSides: 6 });

  it("has no doubts about those that ship", () =>
    expect([scenario2024, scenario2025].flatMap(doubtsOf)).toEqual([]));

  it.each([
    ["too-dear", scenarioWith({ houses: houses.map((house) => ({ ...house, price: house.price * 3 })) })],
    ["few-houses", scenarioWith({ houses: houses.slice(-3) })],
    ["harmless", scenarioWith({}, { pluvial: sixSided("pluvial"), fluvial: sixSided("fluvial") })],
  ])("doubts one that is %s", (kind, scenario) => expect(doubtsOf(scenario)).toContain(kind));

  it("gives a place's chance of damage exactly", () => {
    const bare = scenarioWith({ houses: houses.map((house) => ({ ...house, initialMeasures: [] })) });
    const { floodChance } = outlineOf(bare).communities.find(({ id }) => id === "unbesvillage")!;
    expect(floodChance).toBeCloseTo(1 - (6 / 10) * (6 / 12));
  });
});
