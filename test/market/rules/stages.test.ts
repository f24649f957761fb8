import { describe, expect, it } from "vitest";
import { auditUnit } from "../../../functions/src/runtime/index.js";
import { unitOf } from "../../../functions/src/core/index.js";
import { marketGame } from "../../../functions/src/market/game.js";
import { liveMarket, verdict, type LiveMarket } from "../liveMarket.js";

const hosted = (rounds = 2) => liveMarket({ hostPaced: true, settings: { rounds } });
const write = ({ backend, host }: LiveMarket, stage: unknown) =>
  backend.store.commit([{ op: "update", path: host.path, data: { stage } }]);
const documents = ({ backend }: LiveMarket) =>
  backend.store.everything().map(({ path, data }) => ({ path, data }));

describe("the host's stage", () => {
  it("runs from SelectRole through each round to Finished", async () => {
    const market = await hosted();
    const seen = [await market.stage()];
    for (let next = (await market.root()).nextStage; next; next = (await market.root()).nextStage) {
      expect(await verdict(market.host.advance(next))).toBe("applied");
      seen.push(await market.stage());
    }
    expect(seen.join(", ")).toBe(
      "SelectRole 0, ProducerChoice 1, ConsumerChoice 1, Feedback 1, Results 1, " +
        "ProducerChoice 2, ConsumerChoice 2, Feedback 2, Results 2, Finished 2",
    );
    expect(await verdict(market.host.advance({ name: "ProducerChoice", round: 3 }))).toBe("wrong-stage");
    expect(
      (await auditUnit(market.backend.store, unitOf(marketGame), market.host.path)).difference,
    ).toBeNull();
  });

  it.each([
    [{ name: "Lunch", round: 1 }, "unknown-stage", '"Lunch" is not one of'],
    ["Feedback", "unknown-stage", '"Feedback" is not a stage'],
    [null, "unknown-stage", "null is not a stage"],
    [{ name: "ConsumerChoice", round: "1" }, "unknown-stage", '"1" is not a'],
    [{ name: "Feedback", round: 1 }, "wrong-stage", "only ConsumerChoice of round 1 can follow"],
    [{ name: "ConsumerChoice", round: 2 }, "wrong-stage", "ProducerChoice of round 1 is open"],
    [{ name: "SelectRole", round: 0 }, "wrong-stage", "Cannot go to SelectRole"],
  ])("%j is refused and put back", async (stage, code, cause) => {
    const market = await hosted();
    await market.skipTo("ProducerChoice");
    const before = await market.monitor();
    await write(market, stage);
    await market.backend.idle();
    expect(await market.root()).toMatchObject({
      stage: { name: "ProducerChoice", round: 1 },
      refusal: { code, message: expect.stringContaining(cause) },
    });
    expect(await market.monitor()).toEqual(before);
  });

  it("changes nothing, and wakes nothing, when it names the open stage", async () => {
    const market = await hosted();
    expect(await market.backend.holdEvents(() => write(market, { round: 0, name: "SelectRole" }))).toEqual(
      [],
    );
  });

  it("gives the same documents when its events come twice, or in reverse order", async () => {
    const outcomes = [];
    for (const order of [[0, 1], [1, 0], [0, 0, 1, 1], [1]]) {
      const market = await hosted();
      await market.skipTo("ProducerChoice");
      const events = await market.backend.holdEvents(async () => {
        void market.phone("p1").act("offer", { round: 1, quality: "high" });
        await market.backend.idle();
        await write(market, { name: "ConsumerChoice", round: 1 });
      });
      const woken = await market.backend.holdEvents(async () => {
        for (const index of order) await market.backend.deliver(events[index]!);
      });
      expect(woken).toEqual([]);
      expect(await market.producerRound("1_p1")).toMatchObject({ productQuality: "high", capital: 4 });
      outcomes.push(documents(market));
    }
    for (const outcome of outcomes) expect(outcome).toEqual(outcomes[0]);
  });

  it("counts a move written before it and refuses one written after, however late their triggers run", async () => {
    const market = await hosted();
    await market.skipTo("ProducerChoice");
    const receipts: Promise<string>[] = [];
    await market.backend.holdEvents(async () => {
      receipts.push(market.offer("p1", "high"));
      await market.backend.idle();
      await write(market, { name: "ConsumerChoice", round: 1 });
      receipts.push(market.offer("p1", "low"));
    });
    await market.backend.fire("sweepMarket");
    expect(await Promise.all(receipts)).toEqual(["applied", "too-late"]);
    expect((await market.producerRound("1_p1")).productQuality).toBe("high");
  });
});

describe("each stage's end", () => {
  it("sets and resets what the players see, step by step", async () => {
    const market = await hosted();
    const view = async (seat: string) => (await market.host.view("players", seat).get())!;
    expect(await view("p1")).toMatchObject({ brandName: null, task: "ready" });

    await market.skipTo("ProducerChoice");
    const { brandName, brandId } = await market.player("p1");
    await market.offer("p1", "low", true);
    expect(await view("p1")).toMatchObject({
      capital: 10,
      hasActed: true,
      offer: { quality: "low", price: 12 },
    });

    await market.skipTo("ConsumerChoice");
    expect(await view("p1")).toMatchObject({ capital: 6, task: null });
    await market.buy("c1", "p1");
    expect(await view("c1")).toMatchObject({ wallet: 18, cart: [brandId], consumerReviews: {} });

    await market.skipTo("Feedback");
    expect(await market.producerRound("1_p1")).toMatchObject({ sold: ["c1"], capital: 18, score: null });
    expect(await market.consumerRound("1_c1")).toMatchObject({
      purchasedFrom: [brandId],
      purchases: [{ quality: "low" }],
    });
    await market.judge("c1", "p1", { rating: 1, challenge: true });

    await market.skipTo("Results");
    expect(await market.producerRound("1_p1")).toMatchObject({
      challenges: ["c1", "No Challenge"],
      score: -1,
    });
    expect(await view("c1")).toMatchObject({ cart: [], consumerReviews: { [brandId!]: 1 }, totalScore: 3 });
    await market.phone("p1").act("rebrand", { round: 1 });
    expect(await view("p1")).toMatchObject({ brandName, reviews: [0, 1], claims: [0, 1] });

    await market.skipTo("ProducerChoice");
    expect(await view("p1")).toMatchObject({
      changedBrand: true,
      reviews: [0, 0],
      claims: [0, 0],
      capital: 19,
    });
    expect(await view("c1")).toHaveProperty("consumerReviews", {});
    expect(await market.producerRound("1_p1")).toMatchObject({ brandName, changedBrand: true, capital: 9 });
    expect((await market.consumerRound("1_c1")).purchases[0]).toMatchObject({ rating: 1, score: 3 });

    await market.skipTo("ConsumerChoice");
    expect(await view("p1")).toMatchObject({ changedBrand: false });
    await market.skipTo("Finished");
    expect((await market.monitor()).players.map(({ balance }) => balance)).toEqual([19, 51, 54]);
  });

  it("keeps the earlier choice when a later one is refused", async () => {
    const market = await liveMarket({ hostPaced: true, settings: { initialCapital: 5 } });
    await market.skipTo("ProducerChoice");
    expect([await market.offer("p1", "low"), await market.offer("p1", "high")]).toEqual([
      "applied",
      "unaffordable",
    ]);
    await market.skipTo("ConsumerChoice");
    expect((await market.producerRound("1_p1")).productQuality).toBe("low");
  });
});

describe("a move", () => {
  it("is refused when it is early, malformed, or from the wrong sender", async () => {
    const market = await hosted();
    await market.skipTo("ProducerChoice");
    const stranger = (await market.backend.phone()).market(market.host.id);
    const before = await market.monitor();
    expect(
      await Promise.all([
        verdict(market.phone("p1").act("offer", { round: 2, quality: "low" })),
        verdict(market.phone("p1").act("offer", { round: 1, quality: "best" } as never)),
        market.offer("c1", "low"),
        verdict(stranger.act("offer", { round: 1, quality: "low" })),
        verdict(market.phone("c1").act("pause", {})),
        verdict(market.phone("c1").act("remove", { seat: "c2" })),
        verdict(market.host.act("admit", { uid: "x", seat: null })),
      ]),
    ).toEqual([
      "too-early",
      "malformed-action",
      "not-allowed",
      "not-allowed",
      ...Array(3).fill("not-allowed"),
    ]);
    expect(await market.monitor()).toEqual(before);
  });
});
