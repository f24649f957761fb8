import { describe, expect, it } from "vitest";
import { liveMarket, runOutTheClock, seats, verdict, type LiveMarket } from "../liveMarket.js";

const msLeft = async ({ root, backend }: LiveMarket) => (await root()).stageEndsAt!.getTime() - backend.now();

async function shopping(consumers = 2) {
  const market = await liveMarket({ consumers: seats(consumers) });
  await market.skipTo("ProducerChoice");
  await market.offer("p1", "low", true);
  expect(await market.stage()).toBe("ConsumerChoice 1");
  return market;
}

describe("a stage ends", () => {
  it("when all who must act have acted, and those who bought nothing need give no feedback", async () => {
    const market = await shopping();
    await market.buy("c1", "p1");
    expect(await market.stage()).toBe("ConsumerChoice 1");
    await market.buy("c2");
    expect(await market.stage()).toBe("Feedback 1");
    await market.judge("c1", "p1", {});
    expect(await market.stage()).toBe("Results 1");
    expect((await market.consumerRound("1_c2")).turns.map(({ stage }) => stage)).not.toContain("Feedback");
  });

  it("at once when there is nothing on sale", async () => {
    const market = await liveMarket();
    await market.skipTo("ProducerChoice");
    await market.offer("p1", "none");
    expect(await market.stage()).toBe("Results 1");
  });

  it("at its deadline by the server's clock, and a phone's timeUp cannot hurry it", async () => {
    const market = await shopping();
    market.backend.advance((await msLeft(market)) - 1000);
    await market.phone("c1").act("timeUp", {});
    expect(await market.stage()).toBe("ConsumerChoice 1");
    market.backend.advance(1000);
    await market.phone("c1").act("timeUp", {});
    expect(await market.stage()).toBe("Results 1");
    expect((await market.consumerRound("1_c1")).turns.at(-1)).toEqual({
      stage: "ConsumerChoice",
      timedOut: true,
      absent: false,
      responseMs: null,
    });
  });

  it("only by the host's hand in a host-paced market", async () => {
    const market = await liveMarket({ hostPaced: true });
    await market.skipTo("ProducerChoice");
    await market.offer("p1", "high");
    await market.backend.fire("sweepMarket", market.backend.now() + 3_600_000);
    expect(await market.root()).toMatchObject({ openStage: { name: "ProducerChoice" }, stageEndsAt: null });
    expect(await verdict(market.host.act("extend", { round: 1, stage: "ProducerChoice", seconds: 5 }))).toBe(
      "no-clock",
    );
  });

  it("once, when the last move, the timer, a repeated timer and the host arrive together", async () => {
    const market = await shopping(1);
    const { backend } = market;
    await market.buy("c1", "p1");
    backend.advance((await msLeft(market)) - 30);
    const events = await backend.holdEvents(async () => {
      void market.judge("c1", "p1", { challenge: true });
      await backend.idle();
      void market.phone("p1").act("timeUp", {});
      void market.phone("c1").act("timeUp", {});
      void market.host.advance({ name: "Results", round: 1 });
    });
    expect(events).toHaveLength(4);
    await Promise.all([
      ...[...events, ...events].map((event) => backend.deliver(event)),
      backend.fire("sweepMarket"),
    ]);

    expect(await market.stage()).toBe("Results 1");
    expect(await market.producerRound("1_p1")).toMatchObject({ reviews: [0, 1], claims: [0, 1], capital: 9 });
    expect(await market.consumerRound("1_c1")).toMatchObject({ wallet: 15, totalScore: 3 });
  });

  it.each([-2, -1, 0, 1])(
    "counting or refusing a move written %i ms from the deadline, never ignoring it",
    async (offset) => {
      const market = await shopping();
      const { backend } = market;
      const msPerWrite = 20;
      let receipt!: Promise<string>;
      const events = await backend.holdEvents(async () => {
        backend.advance((await msLeft(market)) + offset - msPerWrite);
        receipt = market.buy("c1", "p1");
      });
      backend.advance(30_000);
      await Promise.all([backend.fire("sweepMarket"), ...events.map((event) => backend.deliver(event))]);

      expect(await receipt).toBe(offset < 0 ? "applied" : "too-late");
      expect((await market.producerRound("1_p1")).sold).toEqual(offset < 0 ? ["c1"] : []);
      expect(await msLeft(market)).toBeGreaterThan(89_000);
      await market.skipTo("ProducerChoice");
      await market.offer("p1", "low", true);
      expect(await verdict(market.phone("c1").act("cart", { round: 1, brandIds: [] }))).toBe("too-late");
      expect(await market.host.view("players", "c1").get()).toMatchObject({ cart: [], hasActed: false });
    },
  );
});

describe("the host", () => {
  it("pauses the clock, and resumes it with the time that was left", async () => {
    const market = await shopping();
    market.backend.advance(30_000);
    await market.host.act("pause", {});
    await market.backend.fire("sweepMarket", market.backend.now() + 600_000);
    expect(await market.root()).toMatchObject({ paused: true, stageEndsAt: null });
    await market.host.act("resume", {});
    expect(await msLeft(market)).toBe(59_980);

    await market.buy("c1", "p1");
    await market.buy("c2");
    expect((await market.consumerRound("1_c1")).turns.at(-1)!.responseMs).toBe(30_040);
  });

  it("holds a paused stage open, though its choices count", async () => {
    const market = await shopping(1);
    await market.host.act("pause", {});
    expect(await market.buy("c1", "p1")).toBe("applied");
    expect(await market.stage()).toBe("ConsumerChoice 1");
    await market.host.act("resume", {});
    expect(await market.stage()).toBe("Feedback 1");
  });

  it("extends the stage that they name, and no other", async () => {
    const market = await shopping();
    const extend = () =>
      verdict(market.host.act("extend", { round: 1, stage: "ConsumerChoice", seconds: 60 }));
    const before = (await market.root()).stageEndsAt!.getTime();
    await extend();
    expect((await market.root()).stageEndsAt).toEqual(new Date(before + 60_000));
    await runOutTheClock(market);
    expect(await extend()).toBe("too-late");
  });
});

describe("dropouts", () => {
  it("three of four have acted and the fourth leaves: the stage ends at once", async () => {
    const market = await shopping(4);
    await Promise.all([
      market.buy("c1", "p1"),
      market.buy("c2"),
      market.buy("c3"),
      market.phone("c4").act("leave", {}),
    ]);
    expect(await market.stage()).toBe("Feedback 1");
    expect(await market.player("c4")).toMatchObject({ presence: "left", droppedOut: true, awaited: false });
  });

  it("one who had acted leaves and another has not acted: it keeps waiting, and their choice stands", async () => {
    const market = await shopping(4);
    await Promise.all([market.buy("c1", "p1"), market.buy("c2"), market.buy("c3")]);
    await market.phone("c1").act("leave", {});
    expect(await market.stage()).toBe("ConsumerChoice 1");
    await market.buy("c4");
    expect((await market.producerRound("1_p1")).sold).toEqual(["c1"]);
  });

  it("two timeouts running make a dropout, and two with a choice between them do not", async () => {
    const market = await shopping();
    expect(await market.player("c2")).toMatchObject({ presence: "present" });
    await market.buy("c1", "p1");
    await runOutTheClock(market);
    await runOutTheClock(market);
    expect(await market.player("c1")).toMatchObject({
      presence: "present",
      droppedOut: false,
      awaited: true,
    });
    expect(await market.player("c2")).toMatchObject({
      presence: "timed-out",
      droppedOut: true,
      awaited: false,
    });
  });

  it("one who comes back is waited for again, and stays flagged", async () => {
    const market = await shopping();
    await market.phone("c2").act("leave", {});
    await market.phone("c2").act("comeBack", {});
    await market.buy("c1");
    expect(await market.player("c2")).toMatchObject({ presence: "present", droppedOut: true, awaited: true });
  });

  it("a producer's warrant is honoured after they have left", async () => {
    const market = await shopping(1);
    await market.phone("p1").act("leave", {});
    await market.buy("c1", "p1");
    await market.judge("c1", "p1", { challenge: true });
    expect((await market.producerRound("1_p1")).ledger.at(-1)).toMatchObject({
      reason: "rewards-paid",
      amount: -9,
    });
    expect((await market.consumerRound("1_c1")).score).toBe(3);
  });

  it("a market that all have left runs at the clock's pace, and the sweep finishes it", async () => {
    const market = await liveMarket({ settings: { rounds: 1 } });
    await Promise.all(["p1", "c1", "c2"].map((seat) => market.phone(seat).act("leave", {})));
    expect(await market.stage()).toBe("SelectRole 0");
    for (let stage = 0; stage < 5; stage++) await runOutTheClock(market);
    expect(await market.stage()).toBe("Finished 1");
  });

  it("a removed player can neither move nor come back", async () => {
    const market = await shopping();
    await market.host.act("remove", { seat: "c2" });
    const phone = market.phone("c2");
    const tries = [
      market.buy("c2"),
      verdict(phone.act("comeBack", {})),
      verdict(phone.act("join", { code: market.code })),
    ];
    expect(await Promise.all(tries)).toEqual(["removed", "removed", "removed"]);
  });
});
