import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { auditUnit } from "../../functions/src/runtime/index.js";
import { marketViolations } from "../faults/games/marketInvariants.js";
import { sumOf, unitOf } from "../../functions/src/core/index.js";
import { playBots } from "../../functions/src/market/bots/botTurns.js";
import { marketGameContract } from "../../functions/src/market/contract.js";
import { designSchema } from "../../functions/src/market/experiment/designChecks.js";
import { marketGame } from "../../functions/src/market/game.js";
import { openOffline } from "../../functions/src/market/offline.js";
import { endStage } from "../../functions/src/market/rules/stageEnd.js";
import { playBotMarket } from "../../functions/src/market/simulation/botMarket.js";
import { liveMarket } from "./liveMarket.js";

function botMarket(producers: string[], consumers: string[], settings: object = {}, seed = "1") {
  const design = designSchema.parse({
    name: "Bots",
    treatments: [{ name: "t", settings }],
    bots: { producers, consumers },
  });
  return playBotMarket(design, design.treatments[0]!, seed, 1);
}

const qualities = ({ producerRounds }: ReturnType<typeof botMarket>) =>
  producerRounds.map((one) => one.productQuality);
const purchases = ({ consumerRounds }: ReturnType<typeof botMarket>) =>
  consumerRounds.flatMap((one) => one.purchases);
const EVERY_PRODUCER = ["honest", "cheating", "cheat-and-rebrand", "learning"];
const EVERY_CONSUMER = ["trusting", "sceptical", "challenging"];

describe("producer bots", () => {
  it("the honest one makes high quality, and warrants it where it can", () => {
    for (const treatment of ["warrants", "reputation"]) {
      for (const round of botMarket(["honest"], ["trusting"], { treatment }).producerRounds) {
        expect(round).toMatchObject({ productQuality: "high", warrant: treatment === "warrants" });
      }
    }
  });

  it("both cheats make low quality, and only one runs from bad reviews", () => {
    const staying = botMarket(["cheating"], ["trusting"], { treatment: "reputation" });
    const running = botMarket(["cheat-and-rebrand"], ["trusting"], { treatment: "reputation" });
    expect(new Set([...qualities(staying), ...qualities(running)])).toEqual(new Set(["low"]));
    expect(staying.producerRounds.some(({ changedBrand }) => changedBrand)).toBe(false);
    expect(running.producerRounds.some(({ changedBrand }) => changedBrand)).toBe(true);
    expect(running.producerRounds.every(({ listedReviews }) => listedReviews[1] === 0)).toBe(true);
  });

  it("the learner moves to whichever quality pays", () => {
    const lateLowShare = (costs: object) => {
      const settings = { treatment: "reputation", rounds: 40, walletTopUp: 40, initialCapital: 99, ...costs };
      const late = qualities(botMarket(["learning"], ["trusting"], settings)).slice(-60);
      return late.filter((quality) => quality === "low").length / late.length;
    };
    expect(lateLowShare({})).toBeGreaterThan(0.8);
    expect(lateLowShare({ lowQualProdCost: 9 })).toBeLessThan(0.2);
  });
});

describe("consumer bots", () => {
  it("the trusting one goes on buying from a cheat, and the sceptical one stops", () => {
    const lastRound = (bot: string) =>
      botMarket(["cheating"], [bot], { treatment: "reputation" }).consumerRounds.at(-1)!.purchases;
    expect(lastRound("trusting")).toHaveLength(3);
    expect(lastRound("sceptical")).toEqual([]);
  });

  it("the challenging one challenges every false warrant and no true one; the trusting one none", () => {
    const bought = purchases(
      botMarket(["honest", "cheating", "cheating"], ["challenging"], { rounds: 10 }, "2"),
    );
    expect(new Set(bought.filter(({ warrant }) => warrant).map(({ quality }) => quality)).size).toBe(2);
    for (const item of bought) expect(item.challenged).toBe(item.warrant && item.quality === "low");
    expect(purchases(botMarket(["cheating"], ["trusting"])).some(({ challenged }) => challenged)).toBe(false);
  });

  it("the sceptical one pays for an honest warrant, and only the challenging one returns to a false one", () => {
    expect(purchases(botMarket(["honest"], ["sceptical"])).length).toBeGreaterThan(0);
    const late = (bot: string) =>
      botMarket(["cheating"], [bot], { rounds: 10 })
        .consumerRounds.slice(15)
        .flatMap((one) => one.purchases);
    expect(late("sceptical")).toEqual([]);
    expect(late("challenging").length).toBeGreaterThan(0);
  });

  it("shop the same whatever the hidden quality", () => {
    const carts = (quality: "high" | "low") => {
      const consumers = [{ bot: "trusting" }, { bot: "sceptical" }, { bot: "challenging" }] as const;
      const opened = endStage(
        openOffline("m", { producers: [{}, {}], consumers: [...consumers] }, "s"),
        0,
      ).state;
      const producers = opened.producers.map((one, i) => ({
        ...one,
        offer: { quality, warrant: i > 0, price: 10 },
      }));
      return playBots(endStage({ ...opened, producers }, 0).state, 0).consumers.map(({ cart }) => cart);
    };
    expect(carts("high").flat()).toHaveLength(3);
    expect(carts("low")).toEqual(carts("high"));
  });
});

describe("under any settings", () => {
  const amount = fc.integer({ min: 0, max: 25 });
  const amounts = [
    ...[
      "lowQualProdCost",
      "highQualProdCost",
      "price",
      "warrantCost",
      "warrantPremium",
      "lowValue",
      "highValue",
    ],
    ...["challengeCost", "challengeReward", "walletTopUp", "capitalTopUp", "initialWallet", "initialCapital"],
  ];
  const anySettings = fc.record(
    {
      ...Object.fromEntries(amounts.map((name) => [name, amount])),
      treatment: fc.constantFrom("warrants", "reputation"),
      priceRange: fc.tuple(amount, amount).map((ends) => ends.sort((a, b) => a - b)),
    },
    { requiredKeys: [] },
  );

  it("bots move legally, no wallet is overdrawn, and each score is the sum of its items", () => {
    const property = fc.property(anySettings, fc.string({ minLength: 1 }), (settings, seed) => {
      const { consumerRounds } = botMarket(EVERY_PRODUCER, EVERY_CONSUMER, settings, seed);
      for (const { wallet, score, purchases: items } of consumerRounds) {
        expect(wallet).toBeGreaterThanOrEqual(0);
        expect(score).toBe(sumOf(items, (item) => item.score!));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("a live market of bots conserves money, balances equal their lines, and the log explains it all", async () => {
    const property = fc.asyncProperty(anySettings, async (settings) => {
      const producers = EVERY_PRODUCER.map((bot) => ({ bot }));
      const consumers = EVERY_CONSUMER.map((bot) => ({ bot }));
      const { backend, host, stage } = await liveMarket({ settings, producers, consumers } as never);
      expect(await stage()).toBe("Finished 5");
      expect(marketViolations(backend.store)).toEqual([]);
      expect((await auditUnit(backend.store, unitOf(marketGame), host.path)).difference).toBeNull();
      for (const [name, { schema }] of Object.entries(marketGameContract.views)) {
        const docs = backend.store.find({ collection: `${host.path}/${name}` });
        for (const { data } of docs) expect(schema.parse(data)).toEqual(data);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

it("one person can play a whole market against bots, who never keep them waiting", async () => {
  const market = await liveMarket({
    settings: { rounds: 1 },
    producers: [{ bot: "honest" }],
    consumers: [{}, { bot: "trusting" }],
  });
  await market.phone("c1").act("ready", { round: 0, stage: "SelectRole" });
  await market.buy("c1", "p1");
  await market.judge("c1", "p1", { rating: 1 });
  await market.phone("c1").act("ready", { round: 1, stage: "Results" });
  expect(await market.stage()).toBe("Finished 1");
  expect((await market.monitor()).players.map(({ totalScore }) => totalScore)).toEqual([16, 4, 4]);
});
