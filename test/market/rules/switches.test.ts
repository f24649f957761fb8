import { describe, expect, it } from "vitest";
import { liveMarket, seats, verdict } from "../liveMarket.js";

async function producing(settings, more = {}) {
  const market = await liveMarket({ hostPaced: true, settings, ...more });
  await market.skipTo("ProducerChoice");
  const send = async (seat: string, offer) =>
    verdict(market.phone(seat).act("offer", { round: (await market.root()).openStage.round, ...offer }));
  const shelf = async (round = 1) => (await market.phone("c1").view("listings", round).get())?.listings;
  const task = async (seat: string) => (await market.player(seat)).task;
  return { ...market, send, shelf, task };
}

it("without ratings, a buyer is asked only about a warrant, and no review is ever made", async () => {
  const market = await producing({ ratings: false }, { producers: seats(2) });
  await market.offer("p1", "low", true);
  await market.offer("p2", "low");
  await market.skipTo("ConsumerChoice");
  await market.buy("c1", "p1");
  await market.buy("c2", "p2");
  await market.skipTo("Feedback");
  expect([await market.task("c1"), await market.task("c2")]).toEqual(["feedback", null]);
  expect(await market.judge("c1", "p1", { rating: -1 })).toBe("switched-off");
  await market.judge("c1", "p1", { challenge: true });
  await market.skipTo("Results");
  expect(await market.producerRound("1_p1")).toMatchObject({ reviews: [0, 0], claims: [0, 1], score: -1 });
});

it("without rebranding, a producer is not asked, and cannot", async () => {
  const market = await producing({ rebranding: false });
  await market.skipTo("Results");
  expect(await market.task("p1")).toBe("ready");
  expect(await verdict(market.phone("p1").act("rebrand", { round: 1 }))).toBe("switched-off");
});

describe("a listing", () => {
  const CHOSEN = { adverts: "chosen", lowPrice: 4 };
  const CERTIFIED = { adverts: "none", certificateCost: 3 };
  it.each([
    [{}, { quality: "low" }, { price: 10 }, -2],
    [CHOSEN, { quality: "low" }, { price: 10, advertised: "high" }, -2],
    [CHOSEN, { quality: "high", advertised: "low" }, { price: 4, advertised: "low" }, -6],
    [CERTIFIED, { quality: "high" }, { price: 10, advertised: "none" }, -6],
    [
      CERTIFIED,
      { quality: "high", certified: true },
      { price: 10, advertised: "high", certified: true, quality: "high" },
      -9,
    ],
    [{ hiddenQuality: false }, { quality: "low" }, { price: 10, advertised: "low", quality: "low" }, -2],
    [{ maxUnits: 3 }, { quality: "low", units: 3 }, { price: 10, units: 3 }, -6],
  ])("under %j, of %j, shows only %j", async (settings, offer, shown, score) => {
    const market = await producing(settings);
    expect(await market.send("p1", offer)).toBe("applied");
    await market.skipTo("Results");
    const [{ brandId, brandName, reviews, warrant, ...rest }] = await market.shelf();
    expect([rest, (await market.producerRound("1_p1")).score]).toEqual([shown, score]);
  });

  it.each([
    [{}, { quality: "low", advertised: "low" }, "wrong-claim"],
    [{}, { quality: "high", certified: true }, "switched-off"],
    [{}, { quality: "high", units: 1 }, "switched-off"],
    [CERTIFIED, { quality: "low", certified: true }, "wrong-claim"],
    [CERTIFIED, { quality: "low", advertised: "high" }, "wrong-claim"],
    [CHOSEN, { quality: "low", advertised: "low", warrant: true }, "wrong-claim"],
    [{ hiddenQuality: false }, { quality: "low", advertised: "high" }, "wrong-claim"],
    [{ maxUnits: 3 }, { quality: "low", units: 4 }, "units-out-of-range"],
    [{ maxUnits: 3 }, { quality: "high", units: 2 }, "unaffordable"],
    [{ maxUnits: 3 }, { quality: "none", units: 2 }, "no-product"],
  ])("under %j cannot be %j", async (settings, offer, code) => {
    expect(await (await producing(settings)).send("p1", offer)).toBe(code);
  });
});

it("scarce units go by a draw, not by speed, and cost the unlucky nothing", async () => {
  const market = await producing({ maxUnits: 1, rounds: 12 });
  const winners = new Set();
  for (let round = 1; round <= 12; round++) {
    await market.offer("p1", "high");
    await market.skipTo("ConsumerChoice");
    for (const seat of ["c1", "c2"]) await market.buy(seat, "p1");
    await market.skipTo("Results");
    const { sold } = await market.producerRound(`${round}_p1`);
    const unlucky = await market.consumerRound(`${round}_${sold[0] === "c1" ? "c2" : "c1"}`);
    expect([sold.length, unlucky.soldOut, unlucky.score]).toEqual([1, [await market.brand("p1")], 0]);
    winners.add(sold[0]);
    if (round < 12) await market.skipTo("ProducerChoice");
  }
  expect(winners.size).toBe(2);
});

it.each([
  [false, 1, 1],
  [true, 2, 8],
])(
  "pairs with rematch %s: a buyer meets %i sellers under %i names, and reviews follow the seller",
  async (rematch, sellers, names) => {
    const market = await producing({ subMarkets: 2, rematch, rounds: 8 }, { producers: seats(2) });
    const met = { p1: 0, p2: 0 };
    const brands = new Set();
    for (let round = 1; round <= 8; round++) {
      for (const seat of ["p1", "p2"]) await market.offer(seat, "high");
      await market.skipTo("ConsumerChoice");
      const { listings } = await market.consumerRound(`${round}_c1`);
      const [own, other] = listings[0].brandId === (await market.brand("p1")) ? ["p1", "p2"] : ["p2", "p1"];
      expect([listings.length, listings[0].reviews, await market.shelf(round)]).toEqual([
        1,
        [met[own]++, 0],
        undefined,
      ]);
      expect([await market.buy("c1", other), await market.buy("c1", own)]).toEqual([
        "not-on-sale",
        "applied",
      ]);
      brands.add(listings[0].brandId);
      await market.skipTo("Feedback");
      await market.judge("c1", own, { rating: 1 });
      if (round < 8) await market.skipTo("ProducerChoice");
    }
    expect([Object.values(met).filter(Boolean).length, brands.size]).toEqual([sellers, names]);
  },
);

it.each([
  [true, false],
  [false, true],
])("blocks with hiddenQuality %s and then %s each keep their own listings", async (...hidden) => {
  const blocks = hidden.map((hiddenQuality, i) => ({
    name: `b${i}`,
    rounds: 1,
    settings: { hiddenQuality },
  }));
  const market = await producing({}, { blocks, hostPaced: false });
  const brand = await market.brand("p1");
  await market.offer("p1", "low");
  await market.skipTo("ProducerChoice");
  const { block, stageEndsAt } = await market.root();
  expect(block).toEqual({ number: 2, of: 2, firstRound: 2 });
  expect(stageEndsAt.getTime() - market.backend.now()).toBeGreaterThan(170_000);
  expect(await market.brand("p1")).not.toBe(brand);
  await market.offer("p1", "low");
  await market.skipTo("Finished");
  const shown = [await market.shelf(1), await market.shelf(2)].map(([{ quality }]) => quality === undefined);
  expect([shown, (await market.producerRound("1_p1")).block]).toEqual([hidden, 1]);
});

it("ending early stops the wait for free seats", async () => {
  const market = await liveMarket();
  await market.host.act("remove", { seat: "c2", keepOpen: true });
  for (const seat of ["p1", "c1"]) await market.phone(seat).act("ready", { round: 0, stage: "SelectRole" });
  expect(await market.stage()).toBe("SelectRole 0");
  await market.host.act("endEarly", {});
  expect(await market.stage()).toBe("ProducerChoice 1");
});
