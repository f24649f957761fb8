import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/index.js";
import { outageWrites } from "../../../functions/src/runtime/index.js";
import { flawsIn, liveExperiment } from "../experiment/liveExperiment.js";
import { liveMarket, verdict } from "../liveMarket.js";

describe("practice rounds", () => {
  it("leave nothing behind: no points, money, name or reviews", async () => {
    const market = await liveMarket({ hostPaced: true, settings: { rounds: 1, practiceRounds: 2 } });
    await market.skipTo("ProducerChoice");
    const practiceBrand = await market.brand("p1");
    await market.offer("p1", "low");
    await market.skipTo("ConsumerChoice");
    await market.buy("c1", "p1");
    await market.skipTo("Feedback");
    await market.judge("c1", "p1", { rating: -1 });
    await market.skipTo("ProducerChoice");
    expect(await market.producerRound("1_p1")).toMatchObject({
      practice: true,
      score: 8,
      totalScore: 0,
      reviews: [0, 1],
    });

    await market.skipTo("ProducerChoice");
    expect(await market.brand("p1")).not.toBe(practiceBrand);
    expect(await market.host.view("players", "p1").get()).toMatchObject({ capital: 10, reviews: [0, 0] });
    expect(await market.player("c1")).toMatchObject({ balance: 0, totalScore: 0 });
    await market.offer("p1", "high");
    await market.skipTo("Finished");
    expect([await market.stage(), (await market.player("p1")).totalScore]).toEqual(["Finished 3", -6]);
    expect(await flawsIn(market.backend)).toEqual([]);
  });

  it("are cut short by endEarly, and one round that counts follows", async () => {
    const market = await liveMarket({ hostPaced: true, settings: { practiceRounds: 3 } });
    await market.skipTo("Feedback");
    await market.host.act("endEarly", {});
    await market.skipTo("Finished");
    expect((await market.root()).settings).toMatchObject({ practiceRounds: 1, rounds: 1 });
    expect(await market.stage()).toBe("Finished 2");
  });
});

it.each([
  [undefined, [2, 0]],
  [true, [1, 1]],
])(
  "with warrantedRatingsCount %s, a bad rating and none give the reviews %j",
  async (warrantedRatingsCount, reviews) => {
    const market = await liveMarket({
      hostPaced: true,
      settings: { warrantedRatingsCount, priceRange: [8, 14] },
    });
    await market.skipTo("ProducerChoice");
    await market.offer("p1", "low", true, 14);
    expect(await market.phone("p1").view("players", "p1").get()).toMatchObject({
      askedPrice: 14,
      offer: { price: 16 },
    });
    await market.skipTo("ConsumerChoice");
    for (const seat of ["c1", "c2"]) await market.buy(seat, "p1");
    await market.skipTo("Feedback");
    const items = [{ brandId: await market.brand("p1"), challenge: true }];
    expect(await market.phone("c1").act("feedback", { round: 1, items })).toMatchObject({
      refusal: { code: "unaffordable", params: { cost: 3, balance: 2 } },
    });
    await market.judge("c1", "p1", { rating: -1 });
    await market.skipTo("Results");
    expect((await market.producerRound("1_p1")).reviews).toEqual(reviews);
  },
);

it("a stage can have a length of its own", async () => {
  const market = await liveMarket({ settings: { secondsByStage: { ProducerChoice: 20 } } });
  const left = async () =>
    Math.round(((await market.root()).stageEndsAt.getTime() - market.backend.now()) / 1000);
  expect(await left()).toBe(90);
  await market.skipTo("ProducerChoice");
  expect(await left()).toBe(20);
});

it("an outage costs a market and a lobby no time", async () => {
  const study = await liveExperiment({ group: { producers: 1, consumers: 1 } });
  await study.arrive("a", "b", "c");
  const deadlines = async () =>
    [(await study.markets())[0].stageEndsAt, (await study.person("c")).waitEndsAt].map(Number);
  const [before, from] = [await deadlines(), study.backend.now()];
  study.backend.advance(3_600_000);
  const { store } = study.backend;
  await store.commit(
    outageWrites(store.find({ collection: "state", group: true }), from, study.backend.now()),
  );
  await study.wait(0);
  expect(await deadlines()).toEqual(before.map((time) => time + 3_600_000));
});

describe("before round 1, a seat", () => {
  it.each([true, undefined])(
    "that was removed (keepOpen: %s) can be refilled, but not by the same player",
    async (keepOpen) => {
      const market = await liveMarket();
      const [removed, newcomer] = [market.phone("c1"), (await market.backend.phone()).market(market.host.id)];
      await market.host.act("remove", { seat: "c1", keepOpen });
      expect((await market.root()).stageEndsAt === null).toBe(keepOpen === true);
      expect(await verdict(removed.act("join", { code: market.code }))).toBe("removed");
      const { code } = await resultOf(market.host.act("changeCode", {}));
      expect(await verdict(newcomer.act("join", { code: market.code }))).toBe("wrong-code");
      expect(await resultOf(newcomer.act("join", { code }))).toEqual({ role: "consumer", seat: "c1" });
      expect(await market.player("c1")).toMatchObject({
        presence: "present",
        droppedOut: false,
        awaited: true,
      });
      expect(await verdict(removed.act("join", { code }))).toBe("removed");
      const members = (await market.host.views("members").get()).map(({ data }) => data);
      expect(members).toContainEqual({ role: "former", seat: null, removed: true });
      expect(await flawsIn(market.backend)).toEqual([]);
    },
  );

  it("that was left comes free, which it no longer does once play has begun", async () => {
    const market = await liveMarket();
    const join = async () => verdict((await market.backend.phone()).join(market.code));
    await market.phone("c1").act("leave", {});
    expect([await join(), await join()]).toEqual(["applied", "no-free-seat"]);
    await market.skipTo("ProducerChoice");
    await market.phone("c2").act("leave", {});
    expect(await join()).toBe("no-free-seat");
  });
});

it("naming a brandSeed gets a warning", async () => {
  const { backend } = await liveMarket();
  const plan = { producers: [{}], consumers: [{}], brandSeed: "1" };
  const { warnings } = await resultOf((await backend.phone("host")).market().act("create", plan));
  expect(warnings).toEqual([expect.stringContaining("brandSeed")]);
});
