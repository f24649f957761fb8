import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/receipt.js";
import { FLOOD_LIMITS } from "../../../functions/src/flood/index.js";
import { scenarioWith } from "../given.js";
import { openTable, verdictOf } from "../room.js";

describe("joining", () => {
  it("seats everyone once, and deals every welfare type before any comes again", async () => {
    const { backend, joinCode, desk } = await openTable(scenarioWith(), []);
    const phones = await Promise.all(Array.from({ length: 12 }, () => backend.phone()));
    await Promise.all([...phones, ...phones].map((phone) => resultOf(phone.join(joinCode.toLowerCase()))));
    const types = (await desk()).seats.map(({ welfareType }) => welfareType);
    expect(types).toHaveLength(12);
    expect([new Set(types.slice(0, 6)).size, new Set(types.slice(6)).size]).toEqual([6, 6]);
    expect(types.slice(0, 6)).not.toEqual(scenarioWith().welfareTypes.map(({ id }) => id));
  });

  it("is refused with a wrong code, at a full table and after the end", async () => {
    const { backend, table, joinCode } = await openTable(scenarioWith(), []);
    const phone = await backend.phone();
    expect(await verdictOf(phone.floodTable(table.id).act("join", { code: "WRONG" }))).toBe("wrong-code");
    await Promise.all(
      Array.from({ length: FLOOD_LIMITS.playersPerTable }, () =>
        resultOf(table.act("seatPlayer", { round: 1 })),
      ),
    );
    expect(await verdictOf(phone.join(joinCode))).toBe("table-full");
    await table.act("endGame", { round: 1 });
    expect(await verdictOf(phone.join(joinCode))).toBe("game-over");
  });

  it("with a rejoin code moves the seat to the new phone, for good", async () => {
    const { backend, table, ann, desk, give, playerRound } = await openTable();
    await give("ann", "U04");
    const { rejoinCode } = (await desk()).seats[0]!;
    const phone = await backend.phone();
    expect((await resultOf(phone.join(rejoinCode))).joined).toEqual({ role: "player", seat: "ann" });
    expect(await playerRound("ann")).toMatchObject({ house: "U04" });
    const members = await table.views("members").get();
    expect(members.filter(({ data }) => data.seat === "ann").map(({ id }) => id)).toEqual([phone.uid]);
    expect(await verdictOf(ann.act("ready", { round: 1, step: "news" }))).toBe("not-allowed");
    expect(await verdictOf(ann.act("join", { code: rejoinCode }))).toBe("wrong-code");
  });

  it("with a rejoin code after the table's code by mistake leaves a seat that nobody waits for", async () => {
    const { backend, joinCode, desk } = await openTable();
    const phone = await backend.phone();
    await phone.join(joinCode);
    const code = (await desk()).seats[0]!.rejoinCode;
    expect(await phone.join(code)).toMatchObject({
      refusal: { code: "already-seated", params: { seat: "p1" } },
    });
    await phone.join(code, { leaveSeat: true });
    expect((await desk()).seats[2]).toMatchObject({
      seat: "p1",
      hasPhone: false,
      away: true,
      waitingFor: null,
    });
  });

  it("in a later round starts from the welfare type's beginning", async () => {
    const { table, roll, next, playerRound } = await openTable();
    await roll(1, 1);
    await next();
    const cy = { round: 2, seat: "cy", welfareType: "income-130k" };
    expect(await verdictOf(table.act("seatPlayer", { ...cy, welfareType: "rich" }))).toBe(
      "unknown-welfare-type",
    );
    await resultOf(table.act("seatPlayer", cy));
    expect(await verdictOf(table.act("seatPlayer", cy))).toBe("seat-taken");
    expect(await playerRound("cy")).toMatchObject({
      round: 2,
      spendableIncome: 105_000,
      personalSatisfaction: 5,
    });
  });
});

describe("each step shows who is ready", () => {
  it("and a player without a house never is, from buying on", async () => {
    const { ann, bob, table, goTo, give, desk } = await openTable();
    const waiting = async () => (await desk()).seats.map(({ waitingFor }) => waitingFor);
    await ann.act("ready", { round: 1, step: "news" });
    expect(await waiting()).toEqual([null, "player"]);
    await goTo("buying");
    await give("ann", "U04");
    expect(await waiting()).toEqual([null, "house"]);
    await goTo("measures");
    await bob.act("ready", { round: 1, step: "measures" });
    expect(await waiting()).toEqual(["player", "house"]);
    await ann.act("buyMeasures", { round: 1, measures: [] });
    await table.act("setAway", { seat: "bob", away: true });
    expect(await waiting()).toEqual([null, null]);
  });
});

describe("the survey", () => {
  const questions = [
    { id: "scale", text: "How much?", type: "number" as const, min: 1, max: 5 },
    { id: "pick", text: "Which?", type: "choice" as const, choices: ["yes", "no"] },
    { id: "why", text: "Why?", type: "text" as const },
  ];

  it("takes only answers that fit their question", async () => {
    const { ann, goTo } = await openTable(scenarioWith({ questions }));
    await goTo("survey");
    const answer = (question: string, value: string | number) =>
      verdictOf(ann.act("answer", { round: 1, answers: [{ question, value }] }));
    const tooLong = "x".repeat(FLOOD_LIMITS.answerLength + 1);
    const bad = [
      answer("scale", 6),
      answer("scale", "3"),
      answer("pick", "maybe"),
      answer("why", tooLong),
      answer("other", 1),
    ];
    expect(new Set(await Promise.all(bad))).toEqual(new Set(["bad-answer"]));
    const good = [answer("scale", 5), answer("pick", "no"), answer("why", "=1+1")];
    expect(new Set(await Promise.all(good))).toEqual(new Set(["applied"]));
  });

  it("keeps answers given after the dice out, until the facilitator accepts them", async () => {
    const { ann, roll, approveAll, playerRound } = await openTable(scenarioWith({ questions }));
    await roll(1, 1);
    await ann.act("answer", { round: 1, answers: [{ question: "scale", value: 1 }] });
    await ann.act("answer", { round: 1, answers: [{ question: "pick", value: "no" }] });
    expect((await playerRound("ann")).answers).toEqual([]);
    await approveAll();
    expect((await playerRound("ann")).answers).toHaveLength(2);
  });
});

it("ends with the standings, in which the highest satisfaction wins and a seat without a house is unranked", async () => {
  const seats = ["ann", "bob", "cy", "gone"];
  const { table, give, roll, group } = await openTable(scenarioWith({ rounds: 1 }), seats);
  await Promise.all([give("ann", "U09"), give("bob", "U04"), give("cy", "U10")]);
  await roll(1, 1);
  expect(await verdictOf(table.act("nextRound", { round: 1 }))).toBe("last-round");
  await resultOf(table.act("endGame", { round: 1 }));
  expect(await group()).toMatchObject({
    standings: [
      { rank: 1, seat: "bob", satisfaction: 2 },
      { rank: 2, seat: "ann", satisfaction: 0 },
      { rank: 2, seat: "cy", satisfaction: 0 },
    ],
    unranked: [{ seat: "gone", satisfaction: 5 }],
  });
});
