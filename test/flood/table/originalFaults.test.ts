import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/receipt.js";
import { scenarioWith } from "../given.js";
import { openTable, verdictOf, viewsOf } from "../room.js";

async function annIn(house: string, ...measures: string[]) {
  const room = await openTable();
  await room.give("ann", house);
  await room.install("ann", ...measures);
  return room;
}

describe("unlike in the original software", () => {
  it("a lasting measure still protects in later rounds", async () => {
    const { roll, next, playerRound } = await annIn("U04", "self-activating-wall");
    await roll(1, 1);
    await next();
    await roll(7, 7);
    expect(await playerRound("ann")).toMatchObject({
      pluvialHouseDelta: 1,
      costPluvialDamage: 0,
      costFluvialDamage: 0,
    });
  });

  it("insurance protects", async () => {
    const { roll, playerRound } = await annIn("U04", "flood-insurance");
    await roll(7, 7);
    expect(await playerRound("ann")).toMatchObject({
      fluvialHouseDelta: 1,
      costPluvialDamage: 0,
      costFluvialDamage: 0,
    });
  });

  it("looking at the damage again does not change the bill", async () => {
    const room = await annIn("U04", "sandbags");
    await room.roll(1, 8);
    const before = viewsOf(room);
    expect(before["playerRounds/1_ann"]).toMatchObject({ costFluvialDamage: 4000 });
    await room.ann.view("playerRounds", "1_ann").get();
    await room.goTo("summary");
    await room.goTo("dice");
    await room.roll(1, 8);
    await room.backend.fire("sweepFlood");
    expect(viewsOf(room)).toEqual(before);
  });

  it("a stay approved twice repays the loan once", async () => {
    const { ann, table, roll, next, goTo, playerRound } = await annIn("N07");
    await roll(1, 1);
    await next();
    await goTo("selling");
    await resultOf(ann.act("stay", { round: 2 }));
    await Promise.all([1, 2].map(() => resultOf(table.act("stay", { round: 2, seat: "ann" }))));
    for (const step of ["taxes", "selling", "taxes"] as const) await goTo(step);
    expect(await playerRound("ann")).toMatchObject({ mortgageLeft: 80_000 });
  });

  it("a player who is given U04 after a river of 8 pays 20,000 in tax, and 8,000 and 3 in damage", async () => {
    const { backend, joinCode, roll, give, playerRound } = await openTable();
    await resultOf((await backend.phone()).join(joinCode));
    await roll(1, 8);
    await give("p1", "U04");
    const view = await playerRound("p1");
    expect(view).toMatchObject({ costFluvialDamage: 8000, satisfactionFluvialPenalty: 3 });
    expect(view.lines).toContainEqual(
      expect.objectContaining({ kind: "tax", money: -20_000, text: "Tax in Unbesvillage" }),
    );
  });

  it("a measure bought again in a later round is registered", async () => {
    const { roll, next, install, house, playerRound } = await annIn("U04", "sandbags", "flood-insurance");
    await roll(1, 8);
    await next();
    await install("ann", "sandbags", "flood-insurance");
    expect(await playerRound("ann")).toMatchObject({
      fluvialHouseDelta: 2,
      personalMeasures: [{ boughtInRound: 2 }],
    });
    expect((await house("U04")).measures).toMatchObject([
      { consumedInRound: 1 },
      { boughtInRound: 2, consumedInRound: null },
    ]);
  });

  it("a second survey answer replaces the first, and the player plays on", async () => {
    const { ann, goTo, roll, playerRound } = await annIn("U04");
    await goTo("survey");
    await resultOf(
      ann.act("answer", {
        round: 1,
        answers: [
          { question: "own-risk", value: 2 },
          { question: "trust", value: 3 },
        ],
      }),
    );
    await resultOf(ann.act("answer", { round: 1, answers: [{ question: "own-risk", value: 5 }] }));
    expect(await playerRound("ann")).toMatchObject({
      answers: [
        { question: "own-risk", value: 5 },
        { question: "trust", value: 3 },
      ],
      waitingFor: null,
    });
    await roll(1, 1);
    expect(await verdictOf(ann.act("ready", { round: 1, step: "dice" }))).toBe("applied");
  });

  it("one table does not see another's pending deals", async () => {
    const { backend, host } = await openTable();
    const created = host
      .floodWorkshop()
      .act("create", { name: "Two", scenario: scenarioWith(), tables: [{}, {}] });
    const { tables } = await resultOf(created);
    await backend.idle();
    const [first, second] = tables.map(({ groupId }) => host.floodTable(groupId));
    const phone = await backend.phone();
    await resultOf(phone.join(tables[0]!.joinCode));
    await first!.act("goToStep", { round: 1, step: "buying" });
    await resultOf(phone.floodTable(first!.id).act("buy", { round: 1, house: "U09" }));
    expect((await first!.view("desk", "current").get())!.requests).toHaveLength(1);
    expect((await second!.view("desk", "current").get())!.requests).toEqual([]);
    expect(await verdictOf(second!.act("approve", { round: 1, request: 1 }))).toBe("no-such-request");
  });
});
