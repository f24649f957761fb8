import { describe, expect, it } from "vitest";
import { readTranscripts } from "../../../cli/flood/export.js";
import { resultOf } from "../../../client/index.js";
import { unitOf } from "../../../functions/src/core/index.js";
import { floodDataset, floodTable, readTable } from "../../../functions/src/flood/index.js";
import { auditUnit } from "../../../functions/src/runtime/index.js";
import { news, scenarioWith } from "../given.js";
import { openTable, verdictOf, type Room } from "../room.js";
import { readerOn } from "../../support/reader.js";

async function rowsOf({ backend, table }: Room, name: string) {
  const { sheets } = floodDataset((await readTranscripts(readerOn(backend.store), table.path)).transcripts);
  const sheet = sheets.find((one) => one.name === name);
  return sheet?.rows.map((row) =>
    Object.fromEntries(sheet.columns.map((column, i) => [column.name, row[i]])),
  );
}

describe("what waits at a close", () => {
  it.each([
    ["nextRound", "round-closed"],
    ["endGame", "game-ended"],
  ] as const)("is answered by %s, and exported", async (action, cause) => {
    const room = await openTable();
    const { backend, table, ann, bob } = room;
    await room.goTo("buying");
    await resultOf(ann.act("buy", { round: 1, house: "U09" }));
    await room.roll(1, 1);
    await resultOf(bob.act("answer", { round: 1, answers: [{ question: "trust", value: 4 }] }));
    expect(await resultOf(table.act(action, { round: 1 }))).toEqual({ turnedDown: 2 });

    const answered = [{ status: "rejected", cause, house: "U09" }];
    expect((await room.playerRound("ann", 1)).requests).toMatchObject(answered);
    if (action === "nextRound") expect((await room.playerRound("ann", 2)).missed).toMatchObject(answered);
    expect(await rowsOf(room, "late-answers")).toMatchObject([
      { seat: "bob", question: "trust", numberAnswer: 4, cause },
    ]);
    expect(await rowsOf(room, "rejected-moves")).toMatchObject([
      { seat: "ann", house: "U09", price: 70_000, cause },
    ]);
    expect(await auditUnit(backend.store, unitOf(floodTable), table.path)).toMatchObject({
      difference: null,
    });
  });
});

it("a late answer goes on waiting when the facilitator answers another question for that seat", async () => {
  const { table, ann, roll, desk } = await openTable();
  await roll(1, 1);
  const [trust, risk] = [
    { question: "trust", value: 4 },
    { question: "own-risk", value: 2 },
  ];
  await resultOf(ann.act("answer", { round: 1, answers: [trust, risk] }));
  await resultOf(table.act("answer", { round: 1, seat: "ann", answers: [risk] }));
  expect((await desk()).requests.map(({ move }) => move)).toEqual([{ kind: "answers", answers: [trust] }]);
});

it("a game can end in mid-round, with no dice in its data, and tells each player what they could expect", async () => {
  const room = await openTable();
  await room.give("ann", "U04");
  await room.roll(1, 1);
  await room.next();
  await resultOf(room.table.act("endGame", { round: 2 }));
  expect(await rowsOf(room, "dice")).toMatchObject([{ round: 1 }]);
  const { floodChance, expectedCost } = (await room.table.view("houseRisks", "1_U04").get())!;
  expect((await room.playerRound("ann")).luck).toEqual({ expectedCost, expectedFloods: floodChance });
});

it("a host reads the same record as the command, across the journal's pages", async () => {
  const room = await openTable(scenarioWith({ news: [news(3)] }));
  const { backend, table, ann } = room;
  await Promise.all(Array.from({ length: 45 }, () => ann.act("ready", { round: 1, step: "news" })));
  const line = backend.transport((await room.group()).hosts[0]);
  const transcript = await readTable(
    { get: (path) => line.get(path), list: (collection) => line.list({ collection }) },
    table.id,
  );
  expect([transcript]).toEqual((await readTranscripts(readerOn(backend.store), table.path)).transcripts);
  expect(transcript.journal.map(({ number }) => number)).toEqual(Array.from({ length: 48 }, (_, i) => i + 1));
  await expect(ann.view("wholeScenario", "current").get()).rejects.toThrow();
});

describe("a sale", () => {
  async function annMaySell(scenario = scenarioWith()) {
    const room = await openTable(scenario);
    await room.give("ann", "D10");
    await room.give("bob", "D04");
    await room.roll(1, 1);
    await room.next();
    await room.goTo("selling");
    return room;
  }

  it("of the house that was just bought is refused, and does not change the price of the first", async () => {
    const { table, give, playerRound } = await annMaySell();
    const sell = (sale: object) => verdictOf(table.act("sell", { round: 2, seat: "ann", ...sale }));
    await sell({});
    await give("ann", "D05");
    const before = await playerRound("ann");
    expect([await sell({ price: 50_000 }), await sell({ house: "D05", price: 50_000 })]).toEqual([
      "wrong-house",
      "wrong-house",
    ]);
    expect(await playerRound("ann")).toEqual(before);
    expect(await sell({ house: "D10", price: 79_000 })).toBe("applied");
    expect((await playerRound("ann")).spendableIncome).toBe(before.spendableIncome - 1000);
  });

  it("shows its consequences and the market beforehand, and they come true", async () => {
    const bonus = news(2, { community: "dyketown", taxChange: 500, livingBonus: 2, moveBonus: 5 });
    const { table, give, goTo, playerRound } = await annMaySell(scenarioWith({ news: [bonus] }));
    await table.act("sell", { round: 2, seat: "bob" });
    const before = await playerRound("ann");
    const {
      houseOffers: [offer],
      ...sale
    } = before.saleOffer!;
    expect(sale).toEqual({
      house: "D10",
      price: 80_000,
      mortgageLeft: 72_000,
      proceeds: 8000,
      movePenalty: 1,
    });
    expect(offer).toMatchObject({ house: "D04", instalment: 16_000, tax: 20_500, bonus: 2 });
    await table.act("sell", { round: 2, seat: "ann" });
    await give("ann", "D04");
    await goTo("taxes");
    expect(await playerRound("ann")).toMatchObject({
      spendableIncome: offer!.moneyLeft,
      personalSatisfaction: before.personalSatisfaction - 1 + offer!.satisfaction + 2,
    });
  });

  it("keeps the seller's reason, also when the facilitator changes the price", async () => {
    const room = await annMaySell();
    expect(await verdictOf(room.ann.act("sell", { round: 2, reason: "cost" }))).toBe("bad-answer");
    await resultOf(room.ann.act("sell", { round: 2, reason: "costs", comment: "Tax!" }));
    await room.approveAll();
    await resultOf(room.table.act("sell", { round: 2, seat: "ann", price: 1 }));
    expect(await rowsOf(room, "moving-reasons")).toMatchObject([
      {
        round: 2,
        seat: "ann",
        house: "D10",
        reason: "costs",
        reasonText: "My costs are too high",
        comment: "Tax!",
      },
    ]);
  });
});

it("a question is asked only in its rounds, and the introduction is released at once", async () => {
  const questions = [{ id: "why", text: "Why?", type: "text" as const, rounds: [2] }];
  const room = await openTable(scenarioWith({ questions, news: [news(0), news(2)] }));
  const answer = (round: number) =>
    verdictOf(room.table.act("answer", { round, seat: "ann", answers: [{ question: "why", value: "So" }] }));
  expect((await room.ann.view("scenario", "current").get())!.news).toMatchObject([{ round: 0 }]);
  expect([(await room.group()).steps.includes("survey"), await answer(1)]).toEqual([false, "bad-answer"]);
  await room.roll(1, 1);
  await room.next();
  expect([(await room.group()).steps.includes("survey"), await answer(2)]).toEqual([true, "applied"]);
  expect(await rowsOf(room, "survey-answers")).toMatchObject([
    { round: 2, textAnswer: "So" },
    { round: 2, answered: false },
  ]);
});
