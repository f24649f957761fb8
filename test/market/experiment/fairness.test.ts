// Who gets a place, an approving code and money.
import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/index.js";
import { paymentFor } from "../../../functions/src/market/experiment/pay.js";
import { personKey } from "../../../functions/src/market/experiment/participantId.js";
import { verdict } from "../liveMarket.js";
import { crowd, exportOf, flawsIn, liveExperiment, playStages, shippedStudy } from "./liveExperiment.js";

const PAIR = { group: { producers: 1, consumers: 1 } };
const BOTH = crowd(2);

describe("the approving code", () => {
  const plan = { ...PAIR, completionCodes: { finished: "DONE", droppedOut: "LEFT" } };

  it("is not for someone who made no choice and came back at the end", async () => {
    const study = await liveExperiment(plan);
    await study.arrive(...BOTH);
    await (await study.market("person2")).act("leave", {});
    const stage = async () => (await study.markets())[0].openStage.name;
    while ((await stage()) !== "Results") await playStages(study, ["person1"], 1);
    await study.arrive("person2");
    await playStages(study, BOTH, 1);
    expect(await study.people()).toMatchObject([
      { completionCode: "DONE", turnShare: 1 },
      { completionCode: "LEFT", turnShare: 0, status: "dropped-out" },
    ]);
  });

  it.each([
    [undefined, "LEFT"],
    [0.25, "DONE"],
  ])("with minTurnShare %s is %s for those who leave after one round of two", async (minTurnShare, code) => {
    const study = await liveExperiment({ ...plan, minTurnShare, settings: { rounds: 2 } });
    await study.arrive(...BOTH);
    await playStages(study, BOTH, 4);
    for (const id of BOTH) await (await study.market(id)).act("leave", {});
    await study.backend.idle();
    expect((await study.people()).map(({ completionCode }) => completionCode)).toEqual([code, code]);
  });
});

describe("a market in a study", () => {
  it("ends at once when everyone has been removed, and waits for those who only timed out", async () => {
    const study = await liveExperiment({ ...PAIR, settings: { rounds: 5 } });
    await study.arrive(...crowd(4));
    for (const participantId of BOTH) await study.host.act("remove", { participantId });
    for (let i = 0; i < 6; i++) await study.wait(91);
    expect(await study.markets()).toMatchObject([
      { openStage: { name: "Finished" } },
      { openStage: { round: 2 }, away: ["p1", "c1"] },
    ]);
  });

  it("that was paused by itself shows so, and is not left stuck by endEarly", async () => {
    const study = await liveExperiment({ ...PAIR, settings: { rounds: 5 } });
    await study.arrive(...BOTH);
    await study.hostPhone.market((await study.market("person1")).id).act("pause", {});
    expect(await study.markets()).toMatchObject([{ paused: true }]);
    await study.host.act("pause", {});
    await study.host.act("endEarly", {});
    await study.backend.idle();
    await playStages(study, BOTH, 5);
    expect(await study.statuses()).toEqual(["finished", "finished"]);
  });

  it("can give a removed seat to a bot, whose points are nobody's", async () => {
    const study = await liveExperiment(PAIR);
    await study.arrive(...BOTH);
    const { id, seat, role } = (await study.person("person2")).market;
    await study.host.act("remove", { participantId: "person2" });
    await study.backend.idle();
    await resultOf(
      study.hostPhone.market(id).act("seatBot", { seat, bot: role === "producer" ? "honest" : "trusting" }),
    );
    await playStages(study, ["person1"], 5);
    expect(await study.people()).toMatchObject([{ status: "finished" }, { status: "removed", points: null }]);
    expect(await flawsIn(study.backend)).toEqual([]);
  });

  it("is deleted with its experiment, and not alone", async () => {
    const study = await liveExperiment(PAIR);
    await study.arrive(...crowd(5));
    await study.host.act("issueRejoinCode", { participantId: "person1" });
    const market = study.hostPhone.market((await study.market("person1")).id);
    expect(await verdict(market.act("delete", {}))).toBe("not-allowed");
    await resultOf(study.host.act("delete", {}));
    await study.backend.idle();
    expect(study.backend.store.everything().map(({ data }) => data.type)).toEqual(["delete"]);
  });
});

it("by default, arriving counts as ready, and a tab that closed two minutes ago is not seated", async () => {
  const study = await liveExperiment({ group: { producers: 1, consumers: 2 } });
  await study.arrive("gone", "stays");
  for (let beat = 0; beat < 4; beat++) {
    await study.wait(30);
    await study.lobby("stays").act("ready", {});
  }
  await study.arrive("late");
  expect(await study.statuses()).toEqual(["not-ready", "waiting", "waiting"]);
  await study.arrive("last");
  expect(await study.statuses()).toEqual(["not-ready", "playing", "playing", "playing"]);
});

it("no turn taken, no bonus, whatever the starting points", async () => {
  const study = await liveExperiment({ ...PAIR, pay: shippedStudy("whole-study").pay });
  await study.arrive(...BOTH);
  const buyer = (await study.people()).find(({ market }) => market.role === "consumer").seat;
  const seller = BOTH.find((id) => id !== buyer);
  while ((await study.statuses()).includes("playing")) {
    await playStages(study, [seller], 1);
    await study.wait(91);
  }
  expect((await study.person(buyer)).payment).toMatchObject({ bonus: 0, total: 2.5 });
  expect((await study.person(seller)).payment.bonus).toBeGreaterThan(0);
});

describe.each(["producer", "consumer"])("a pair's %s who has timed out", (role) => {
  it.each(["plays on", "leaves"])("has a whole stage to come back in when the other %s", async (what) => {
    const study = await liveExperiment({ ...PAIR, settings: { rounds: 5 } });
    await study.arrive(...BOTH);
    const slow = (await study.people()).find(({ market }) => market.role === role).seat;
    const other = BOTH.find((id) => id !== slow);
    const market = async () => (await study.markets())[0];
    while ((await market()).away.length === 0) {
      await playStages(study, [other], 4);
      await study.wait(91);
    }
    if (what === "leaves") await (await study.market(other)).act("leave", {});
    else await playStages(study, [other], 25);
    await study.backend.idle();
    expect((await market()).openStage.round).toBeLessThan(3);
    expect((await market()).stageEndsAt.getTime() - study.backend.now()).toBeGreaterThan(60_000);
    await resultOf((await study.market(slow)).act("comeBack", {}));
    expect((await study.person(slow)).status).toBe("playing");
  });
});

describe("an id", () => {
  it("has one place, however it was mangled on the way", async () => {
    const study = await liveExperiment();
    const others = [
      "5F3AB",
      "5f3ab@email.prolific.com",
      "5f3ab%40email.prolific.com",
      ' "5f3ab"\u200b',
      "5f3ab?STUDY_ID=1",
      "5f3ab%2520",
      "5f3ab,5f3ab",
      "5F3AB%2C 5f3ab,",
      "{{%PROLIFIC_PID%}},5f3ab",
    ];
    await study.arrive("5f3ab");
    expect(await Promise.all((await study.arrive(...others)).map(verdict))).toEqual(
      others.map(() => "id-in-use"),
    );
    expect(await verdict(study.phones.get("5f3ab").join(study.joinCode, { participantId: "5F3AB" }))).toBe(
      "applied",
    );
    for (const spelling of others) {
      const found = await study.host
        .views("participants", { where: [["idKey", "==", personKey(spelling)]] })
        .get();
      expect(found.map(({ id }) => id)).toEqual(["5f3ab"]);
    }
    await study.arrive("5F3AB9C1D2E4F60718293A4B@email.prolific.com", "a1b2c3d4e5f6g7,A1B2C3D4E5F6G7");
    expect((await study.people()).map(({ seat }) => seat)).toEqual([
      "5f3ab",
      "5f3ab9c1d2e4f60718293a4b",
      "A1B2C3D4E5F6G7",
    ]);
  });

  it("is never a placeholder, and a study that pays needs one", async () => {
    const study = await liveExperiment({ pay: { perPoint: 0.01 } });
    const unfilled = [
      "%7B%7B%25PROLIFIC_PID%25%7D%7D",
      "${workerId}",
      "%SURVEY_CODE%",
      "undefined",
      "{erased-1}",
      " ",
    ];
    for (const receipt of await study.arrive(...unfilled)) {
      expect(receipt).toMatchObject({
        refusal: { code: "malformed-action", params: { field: "participantId" } },
      });
    }
    expect(await verdict((await study.backend.phone()).join(study.joinCode))).toBe("id-required");
  });

  it("that is missing keeps its bonus out of the platform's file", async () => {
    const study = await liveExperiment({
      ...PAIR,
      requireParticipantId: false,
      pay: { perPoint: 1, startingPoints: 20 },
    });
    const phone = await study.backend.phone();
    await phone.join(study.joinCode);
    study.phones.set(phone.uid, phone);
    await study.arrive("named");
    await playStages(study, [phone.uid, "named"], 5);
    const files = await exportOf(study.backend, study.host.id);
    expect(files["bonus-upload.txt"]).toMatch(/^named,\d+\.00\n$/);
    expect(files["bonus.csv"]).toContain(phone.uid);
  });

  it("that is removed as a duplicate is owed nothing", async () => {
    const study = await liveExperiment({ pay: { showUpFee: 2 } });
    await study.arrive("rude", "twin");
    await study.host.act("remove", { participantId: "RUDE" });
    await study.host.act("remove", { participantId: "twin", duplicate: true });
    expect(await study.people()).toMatchObject([{ payment: { total: 2 } }, { payment: null }]);
    expect((await study.monitor()).totalPay).toBe(2);
  });
});

describe("what a study owes", () => {
  async function afterWaves(pay: object) {
    const study = await liveExperiment({ maxParticipants: 10, group: { producers: 10, consumers: 10 }, pay });
    for (let wave = 0; wave < 4; wave++) {
      await study.arrive(...crowd(10).map((id) => `${id}-${wave}`));
      await study.wait(301);
    }
    return study.monitor();
  }

  it("stays within its budget, however many come and never answer", async () => {
    const monitor = await afterWaves({ showUpFee: 2.5, perPoint: 0.02, maxBonus: 1, budget: 40 });
    expect(monitor).toMatchObject({ totalPay: 37.5, hasRoom: false });
  });

  it("without a budget stays within what its places can earn", async () => {
    expect(await afterWaves({ showUpFee: 2.5 })).toMatchObject({ totalPay: 25, hasRoom: false });
  });

  it("need not include those who never answer", async () => {
    const monitor = await afterWaves({ showUpFee: 2.5, notReadyFee: 0, budget: 40 });
    expect(monitor).toMatchObject({ totalPay: 0, hasRoom: true, participants: { released: 40 } });
  });

  it("lets others take the places of those who were seated and never played", async () => {
    const study = await liveExperiment({ ...PAIR, maxParticipants: 2, pay: { showUpFee: 1, budget: 3 } });
    await study.arrive(...BOTH);
    for (let stage = 0; stage < 5; stage++) await study.wait(91);
    expect(await Promise.all((await study.arrive("c", "d")).map(verdict))).toEqual(["applied", "full"]);
  });

  it("allows for the highest possible score where there is no maxBonus", async () => {
    // A seller can take 12 from each of three buyers in the one round.
    const study = await liveExperiment({ pay: { perPoint: 1, budget: 80 } });
    expect(await Promise.all((await study.arrive(...crowd(3))).map(verdict))).toEqual([
      "applied",
      "applied",
      "full",
    ]);
  });

  it.each([
    ["JPY", 514],
    ["usd", 513.83],
    ["KWD", 513.825],
    ["credits", 513.83],
  ])("is rounded to the unit of %s", (currency, total) => {
    expect(paymentFor(5, { currency, showUpFee: 500, perPoint: 2.765 }).total).toBe(total);
  });
});

it("a host can change either code, and the old one opens nothing", async () => {
  const study = await liveExperiment();
  await study.arrive("inside");
  for (const [which, old] of [
    ["join", study.joinCode],
    ["host", study.hostCode],
  ] as const) {
    const { code } = await resultOf(study.host.act("changeCode", { which }));
    const phone = await study.backend.phone(which === "host" ? "host" : undefined);
    expect(await phone.lookUp(old)).toBeUndefined();
    expect(await verdict(phone.marketExperiment(study.host.id).act("join", { code: old }))).toBe(
      "wrong-code",
    );
    expect(await verdict(phone.join(code))).toBe("applied");
  }
  expect((await study.person("inside")).status).toBe("waiting");
});
