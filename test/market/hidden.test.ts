import { describe, expect, it } from "vitest";
import { marketGameContract } from "../../functions/src/market/contract.js";
import { liveMarket, seats, type LiveMarket } from "./liveMarket.js";

/** Every document that the contract lets a seat read, its receipts and the times of each write included. */
function readableBy(seat: string, { backend, host }: LiveMarket) {
  const uid = backend.store
    .find({ collection: `${host.path}/members` })
    .find(({ data }) => data.seat === seat)!.id;
  const views: Record<string, { audience: string } | undefined> = marketGameContract.views;
  return backend.store
    .everything()
    .filter(({ path, data }) => {
      const [, , collection] = path.split("/");
      if (collection === undefined) return true;
      if (collection === "actions") return data.uid === uid;
      const audience = views[collection]?.audience;
      return audience === "members" || (audience === "owner" && data.seat === seat);
    })
    .map(({ path, data, createdAt, updatedAt }) => ({ path, data, createdAt, updatedAt }));
}

/** What c1 can read after each step, up to the moment before Feedback ends. */
async function seenByC1(unbought: "high" | "low", bought: "high" | "low" = "high") {
  const market = await liveMarket({ producers: seats(2), consumers: seats(2) });
  const steps = [
    () => market.skipTo("ProducerChoice"),
    () => market.offer("p2", unbought, true),
    () => market.offer("p1", bought, true),
    () => market.buy("c1", "p1", "p2"),
    () => market.buy("c2", "p2"),
    () => market.buy("c1", "p1"),
    () => market.judge("c1", "p2", { challenge: true }),
    () => market.judge("c2", "p2", { challenge: unbought === "low", rating: unbought === "low" ? -1 : 1 }),
  ];
  const seen = [];
  for (const step of steps) {
    await step();
    seen.push(readableBy("c1", market));
  }
  expect(await market.stage()).toBe("Feedback 1");
  return seen;
}

describe("a consumer", () => {
  it("reads the same documents before Feedback ends, whatever the quality of an item that they did not buy", async () => {
    const seen = await seenByC1("high");
    expect(seen.at(-1)!.length).toBeGreaterThan(8);
    expect(await seenByC1("low")).toEqual(seen);
  });

  it("learns the quality of an item that they did buy when the purchase is fixed, and no sooner", async () => {
    const [high, low] = [await seenByC1("high", "high"), await seenByC1("high", "low")];
    expect(low.slice(0, 5)).toEqual(high.slice(0, 5));
    expect(low[5]).not.toEqual(high[5]);
  });

  it("cannot tell that another player has acted", async () => {
    const seen = await seenByC1("high");
    for (const step of [1, 4, 7]) expect(seen[step]).toEqual(seen[step - 1]);
  });

  it("never sees a producer's seat, and gets the listings in the order of their brand ids", async () => {
    const producers = Array.from({ length: 8 }, (_, i) => ({
      seat: `seller${i}`,
      bot: "cheat-and-rebrand" as const,
    }));
    const market = await liveMarket({ producers, consumers: [{}, { bot: "trusting" }], hostPaced: true });
    await market.skipTo("Finished");
    const rounds = await market.host.views("listings").get();
    const ids = rounds.map(({ data }) => data.listings.map(({ brandId }) => brandId));
    expect(new Set(ids.flat()).size).toBeGreaterThan(8);
    for (const round of ids) expect(round).toEqual(round.toSorted());
    expect(JSON.stringify(readableBy("c1", market))).not.toContain("seller");
  });
});

describe("a producer", () => {
  it("learns who bought and who challenged only when each stage has ended", async () => {
    const market = await liveMarket();
    await market.skipTo("ProducerChoice");
    await market.offer("p1", "low", true);
    const whileShopping = readableBy("p1", market);
    await market.buy("c1", "p1");
    expect(readableBy("p1", market)).toEqual(whileShopping);
    await market.buy("c2", "p1");
    const whileJudging = readableBy("p1", market);
    await market.judge("c1", "p1", { challenge: true });
    expect(readableBy("p1", market)).toEqual(whileJudging);
    await market.judge("c2", "p1", {});
    expect(await market.producerRound("1_p1")).toMatchObject({
      sold: ["c1", "c2"],
      challenges: ["c1", "No Challenge"],
    });
  });
});
