import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/receipt.js";
import { openTable, verdictOf, viewsOf } from "../room.js";

const round = 1;

async function atBuying() {
  const room = await openTable();
  await room.goTo("buying");
  return room;
}

async function atMeasures() {
  const room = await openTable();
  await room.give("ann", "U04");
  await room.goTo("measures");
  return room;
}

describe("a player's deal", () => {
  it("counts only once the facilitator approves it, at the price that they set", async () => {
    const { ann, table, desk, playerRound } = await atBuying();
    expect(await resultOf(ann.act("buy", { round, house: "U04" }))).toEqual({ outcome: "awaiting-approval" });
    expect(await playerRound("ann")).toMatchObject({ house: null, waitingFor: "approval" });
    expect((await desk()).requests).toMatchObject([
      { id: 1, seat: "ann", text: "Buy U04 for 125,000", late: false },
    ]);
    await resultOf(table.act("approve", { round, request: 1, price: 120_000 }));
    expect(await playerRound("ann")).toMatchObject({ house: "U04", mortgageLeft: 120_000, requests: [] });
    expect(await verdictOf(table.act("approve", { round, request: 1 }))).toBe("no-such-request");
  });

  it("goes to exactly one of two buyers, and the other is told", async () => {
    const { ann, bob, table, playerRound } = await atBuying();
    await Promise.all([ann, bob].map((phone) => phone.act("buy", { round, house: "U04" })));
    const verdicts = await Promise.all(
      [2, 1].map((request) => verdictOf(table.act("approve", { round, request }))),
    );
    expect(verdicts).toEqual(["applied", "no-such-request"]);
    expect(await playerRound("bob")).toMatchObject({ house: "U04" });
    expect(await playerRound("ann")).toMatchObject({
      house: null,
      requests: [{ status: "rejected", reason: "U04 went to another buyer." }],
    });
  });

  it("that was replaced, withdrawn or rejected cannot be approved", async () => {
    const { ann, bob, table, desk } = await atBuying();
    await ann.act("buy", { round, house: "U04" });
    await ann.act("buy", { round, house: "U05" });
    await ann.act("withdraw", { round, move: "purchase" });
    await bob.act("buy", { round, house: "U05" });
    await table.act("reject", { round, request: 3 });
    expect((await desk()).requests).toEqual([]);
    for (const request of [1, 2, 3])
      expect(await verdictOf(table.act("approve", { round, request }))).toBe("no-such-request");
  });

  it("must be affordable and for a house on the market, unlike the facilitator's", async () => {
    const room = await openTable();
    await room.give("ann", "U05");
    await room.roll(1, 1);
    await room.next();
    await resultOf(room.table.act("sell", { round: 2, seat: "ann" }));
    await room.goTo("buying");
    expect(await verdictOf(room.ann.act("buy", { round: 2, house: "U04" }))).toBe("not-for-sale");
    await room.give("ann", "U04");

    const { ann, give, playerRound } = await atBuying();
    expect(await ann.act("buy", { round, house: "N01" })).toMatchObject({
      refusal: {
        code: "unaffordable",
        message: "The down payment for N01 is 225,000, and you have 105,000.",
      },
    });
    await give("ann", "N01");
    expect(await playerRound("ann")).toMatchObject({ spendableIncome: -120_000 });
  });

  it("puts a sold house on the market at once, with its measures", async () => {
    const { ann, bob, install, roll, next, goTo, approveAll, house, playerRound } = await atMeasures();
    await install("ann", "green-garden");
    await roll(1, 1);
    await next();
    await goTo("selling");
    expect(await playerRound("ann")).toMatchObject({ may: ["sell", "stay"], salePrice: 125_000 });
    await ann.act("sell", { round: 2, price: 130_000 });
    await approveAll();
    expect(await house("U04")).toMatchObject({
      status: "onMarket",
      marketValue: 130_000,
      pluvialHouseProtection: 1,
    });
    expect(await verdictOf(ann.act("sell", { round: 2, price: 1 }))).toBe("already-sold");
    expect(await verdictOf(ann.act("stay", { round: 2 }))).toBe("already-sold");
    await goTo("buying");
    expect((await playerRound("bob")).houseOffers).toContainEqual(
      expect.objectContaining({ house: "U04", price: 130_000, affordable: true }),
    );
    expect(await verdictOf(bob.act("buy", { round: 2, house: "U04" }))).toBe("applied");
  });
});

describe("a player's basket", () => {
  it("replaces the one before", async () => {
    const { ann, playerRound } = await atMeasures();
    await ann.act("buyMeasures", { round, measures: ["sandbags", "green-garden"] });
    await ann.act("buyMeasures", { round, measures: ["sandbags"] });
    const view = await playerRound("ann");
    expect(view).toMatchObject({ spendableIncome: 71_500, measureBudget: 72_500, waitingFor: null });
    expect(view.measureOffers.filter(({ status }) => status === "inBasket")).toMatchObject([
      { type: "sandbags", price: 1000 },
    ]);
  });

  it("must be affordable after tax and mortgage, or nothing changes", async () => {
    const room = await atMeasures();
    await resultOf(room.table.act("buy", { round, seat: "bob", house: "N01", price: 264_000 }));
    const before = viewsOf(room);
    expect(
      await room.bob.act("buyMeasures", { round, measures: ["sandbags", "green-garden"] }),
    ).toMatchObject({
      refusal: { code: "unaffordable", message: "These measures cost 7,000, and you have 1,000." },
    });
    expect(viewsOf(room)).toEqual(before);
    expect(await verdictOf(room.bob.act("buyMeasures", { round, measures: ["sandbags"] }))).toBe("applied");
  });

  it("that comes late is shown to the facilitator, and counts once they accept it", async () => {
    const { ann, roll, goTo, desk, approveAll, playerRound } = await atMeasures();
    await roll(1, 7);
    await goTo("measures");
    expect(await resultOf(ann.act("buyMeasures", { round, measures: ["sandbags"] }))).toEqual({
      outcome: "late",
    });
    expect((await desk()).requests).toMatchObject([{ seat: "ann", late: true, text: "Buy Sandbags" }]);
    expect(await playerRound("ann")).toMatchObject({ costFluvialDamage: 4000 });
    await approveAll();
    expect(await playerRound("ann")).toMatchObject({ costFluvialDamage: 0, fluvialHouseDelta: 1 });
  });

  it("never lands in a later round, or in a step that is still to come", async () => {
    const { ann, roll, next } = await atMeasures();
    await roll(1, 1);
    await next();
    const send = (round: number) => verdictOf(ann.act("buyMeasures", { round, measures: ["sandbags"] }));
    expect([await send(1), await send(2), await send(3)]).toEqual(["round-over", "too-early", "too-early"]);
  });
});

describe("the facilitator", () => {
  it("withdraws moves as if they had never been, but not one that another depends on", async () => {
    const room = await atMeasures();
    const before = viewsOf(room);
    await room.give("bob", "U05");
    await room.install("bob", "green-garden");
    const withdraw = (move: "purchase" | "measures") =>
      verdictOf(room.table.act("withdraw", { round, seat: "bob", move }));
    expect([
      await withdraw("purchase"),
      await withdraw("measures"),
      await withdraw("purchase"),
      await withdraw("purchase"),
    ]).toEqual(["move-needed", "applied", "applied", "nothing-to-withdraw"]);
    expect(viewsOf(room)).toEqual(before);
  });

  it("steps back without undoing a move, and players can then move again", async () => {
    const { bob, goTo, approveAll, playerRound } = await atMeasures();
    await goTo("buying");
    expect(await resultOf(bob.act("buy", { round, house: "U05" }))).toEqual({ outcome: "awaiting-approval" });
    await approveAll();
    expect(await playerRound("ann")).toMatchObject({ house: "U04", spendableIncome: 72_500 });
    expect(await playerRound("bob")).toMatchObject({ house: "U05", spendableIncome: 72_500 });
  });

  it("cannot skip the dice, sell in round 1, or close a round twice", async () => {
    const { table, roll } = await openTable();
    expect(await verdictOf(table.act("goToStep", { round, step: "selling" }))).toBe("no-such-step");
    expect(await verdictOf(table.act("goToStep", { round, step: "summary" }))).toBe("dice-missing");
    expect(await verdictOf(table.act("nextRound", { round }))).toBe("dice-missing");
    await roll(1, 1);
    const twice = await Promise.all([1, 2].map(() => verdictOf(table.act("nextRound", { round }))));
    expect(twice).toEqual(["applied", "round-over"]);
  });
});

it("refuses, and changes nothing for, what a sender may not do or nobody can read", async () => {
  const room = await atMeasures();
  const { ann, table, backend } = room;
  const stranger = (await backend.phone("host")).floodTable(table.id);
  const before = viewsOf(room);
  const attempts = [
    ["not-allowed", ann.act("buyMeasures", { round, seat: "bob", measures: [] })],
    ["not-allowed", ann.act("goToStep", { round, step: "dice" })],
    ["not-allowed", ann.act("approve", { round, request: 1 })],
    ["not-allowed", ann.act("setHosts", { hosts: ["ann"] })],
    ["not-allowed", stranger.act("endGame", { round })],
    ["not-allowed", stranger.act("buy", { round, seat: "bob", house: "U05" })],
    ["nothing-to-withdraw", ann.act("withdraw", { round, move: "purchase" })],
    ["has-house", ann.act("buy", { round, house: "U05" })],
    ["no-such-seat", table.act("buy", { round, house: "U05" })],
    ["house-taken", table.act("buy", { round, seat: "bob", house: "U04" })],
    ["unknown-house", table.act("buy", { round, seat: "bob", house: "X" })],
    ["unknown-measure", ann.act("buyMeasures", { round, measures: ["moat"] })],
    ["malformed-action", table.act("buy", { round, seat: "bob", house: "U05", price: -1 })],
    ["malformed-action", table.act("goToStep", { round, step: "lunch" as never })],
  ] as const;
  expect(await Promise.all(attempts.map(([, receipt]) => verdictOf(receipt)))).toEqual(
    attempts.map(([code]) => code),
  );
  expect(viewsOf(room)).toEqual(before);
});
