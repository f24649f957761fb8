import { describe, expect, test } from "vitest";
import { winger } from "../clubs.js";
import { ANY_FEE, codeOf, NO_NPC_BIDS, testWorld } from "../testWorld.js";

async function threeClubs(calendar = {}) {
  const world = await testWorld({ settings: { ...NO_NPC_BIDS, ...ANY_FEE, calendar } });
  const [a, b, c] = [
    await world.found("Alpha Town"),
    await world.found("Beta Town"),
    await world.found("Gamma Town"),
  ];
  const cash = () => [a, b, c].map(({ clubId }) => world.club(clubId).cash);
  const wingerOf = (clubId: string) => winger(world.club(clubId), 1).id;
  return { world, a, b, c, cash, wingerOf };
}

describe("races", () => {
  test("with £10m and two £8m bids accepted at once, one completes and £2m is left", async () => {
    const { world, a, b, c, cash, wingerOf } = await threeClubs();
    await world.arrange(a.clubId, { cash: 10_000_000 });
    const [toB, toC] = [
      await world.bid(a, wingerOf(b.clubId), 8_000_000),
      await world.bid(a, wingerOf(c.clubId), 8_000_000),
    ];
    const before = cash();
    const receipts = await world.race(
      () => b.phone.act("accept", { offerId: toB }),
      () => c.phone.act("accept", { offerId: toC }),
    );
    expect(receipts.map(codeOf).sort()).toEqual(["applied", "not-enough-cash"]);
    expect(cash()[0]).toBe(2_000_000);
    expect(cash()[1] + cash()[2]).toBe(before[1] + before[2] + 8_000_000);
    const open = world.docs("offers", a.clubId).filter(({ status }) => status === "open");
    expect(open).toMatchObject([{ obstacle: { message: "Alpha Town cannot pay £8m." } }]);
  });

  test("with two clubs' offers for one player accepted at once, he moves once and one fee is paid", async () => {
    const { world, a, b, c, cash, wingerOf } = await threeClubs();
    const playerId = wingerOf(c.clubId);
    const offers = [await world.bid(a, playerId, 1_000_000), await world.bid(b, playerId, 1_000_000)];
    const before = cash();
    const receipts = await world.race(...offers.map((offerId) => () => c.phone.act("accept", { offerId })));
    expect(receipts.map(codeOf).sort()).toEqual(["applied", "no-such-offer"]);
    expect(
      cash()
        .map((now, i) => now - before[i])
        .sort((x, y) => x - y),
    ).toEqual([-1_000_000, 0, 1_000_000]);
    expect(
      world
        .docs("offers", c.clubId)
        .map(({ status }) => status)
        .sort(),
    ).toEqual(["completed", "lapsed"]);
    expect(world.docs("offers", a.clubId)).toHaveLength(1);
    await world.expectSound();
  });

  test("a completion that crashes before its commit, and again after it, moves player and fee once", async () => {
    const { world, a, b, cash, wingerOf } = await threeClubs();
    const playerId = wingerOf(b.clubId);
    const offerId = await world.bid(a, playerId, 1_000_000);
    const before = cash();
    const [event] = await world.backend.holdEvents(() => void b.phone.act("accept", { offerId }));
    const commit = world.store.commit.bind(world.store);

    world.store.commit = () => Promise.reject(new Error("connection lost"));
    await world.backend.deliver(event);
    expect([cash(), world.doc(`players/${playerId}`).clubId]).toEqual([before, b.clubId]);
    world.store.commit = (writes) => commit(writes).then(() => Promise.reject(new Error("answer lost")));
    await world.backend.deliver(event);
    world.store.commit = commit;
    await world.backend.deliver(event);

    expect(cash()).toEqual([before[0] - 1_000_000, before[1] + 1_000_000, before[2]]);
    expect(world.doc(`players/${playerId}`).clubId).toBe(a.clubId);
    await world.expectSound();
  });

  test("an offer that is accepted and withdrawn at once ends one way", async () => {
    const { world, a, b, wingerOf } = await threeClubs();
    const offerId = await world.bid(a, wingerOf(b.clubId), 1_000_000);
    const receipts = await world.race(
      () => a.phone.act("withdraw", { offerId }),
      () => b.phone.act("accept", { offerId }),
    );
    expect(receipts.map(codeOf).sort()).toEqual(["applied", "no-such-offer"]);
    await world.expectSound();
  });

  test("a free agent whom two clubs sign at once joins one", async () => {
    const { world, a, b } = await threeClubs();
    const playerId = world.club("npc1").freeAgents[0].id;
    expect(world.doc(`players/${playerId}`)).toMatchObject({ freeAgent: true, clubId: null });
    expect(codeOf(await a.phone.act("bid", { playerId, amount: 50_000 }))).toBe("free-agent");
    const receipts = await world.race(
      ...[a, b].map(
        ({ phone }) =>
          () =>
            phone.act("signFreeAgent", { playerId }),
      ),
    );
    expect(receipts.map(codeOf).sort()).toEqual(["applied", "no-such-player"]);
    await world.expectSound();
  });
});

describe("people's moves", () => {
  test("only the seller answers an offer, and only the buyer withdraws it", async () => {
    const { world, a, b, c, wingerOf } = await threeClubs();
    const offerId = await world.bid(a, wingerOf(b.clubId), 1_000_000);
    for (const [{ phone }, type] of [
      [a, "accept"],
      [a, "reject"],
      [b, "withdraw"],
      [c, "accept"],
    ] as const) {
      expect(codeOf(await phone.act(type, { offerId }))).toBe("no-such-offer");
    }
    expect(codeOf(await (await world.newPhone()).act("accept", { offerId }))).toBe("not-allowed");
    expect(codeOf(await c.phone.act("release", { playerId: wingerOf(b.clubId) }))).toBe("no-such-player");
    await b.phone.act("reject", { offerId });
    expect(world.inbox(a.clubId).at(-1)).toContain("was rejected");
  });

  test("a person's player is never sold without their yes", async () => {
    const { world, a, b, wingerOf } = await threeClubs({ firstWeek: 8 });
    const playerId = wingerOf(b.clubId);
    await world.bid(a, playerId, 6_000_000);
    await world.driver.advance("week", 3);
    expect(world.doc(`players/${playerId}`)).toMatchObject({ clubId: b.clubId });
    expect(world.docs("offers")).toMatchObject([{ status: "expired" }, { status: "expired" }]);
    await world.expectSound();
  });

  test("an NPC answers as the next week opens, and on the deadline at once", async () => {
    const { world, a, wingerOf } = await threeClubs({ firstWeek: 8 });
    await world.driver.advance("slot");
    await world.bid(a, wingerOf("npc1"), 10_000);
    await world.driver.advance("slot", 2);
    expect(world.docs("offers", a.clubId)).toMatchObject([{ status: "open" }]);
    await world.driver.advance("slot");
    expect(world.docs("offers", a.clubId)).toMatchObject([{ status: "rejected" }]);

    const cheap = world
      .docs("players")
      .find(({ clubId, position, value }) => clubId === "npc2" && position === "W" && value < 2_000_000);
    expect(await a.phone.act("bid", { playerId: cheap.id, amount: 5_000_000 })).toMatchObject({
      result: { status: "completed" },
    });
    expect(world.doc(`players/${cheap.id}`)).toMatchObject({ clubId: a.clubId, justSigned: true });
    await world.expectSound();
  });

  test("a bid that names another week, or nobody, is refused", async () => {
    const { world, a, wingerOf } = await threeClubs();
    const { date } = await world.driver.read();
    await world.driver.advance("week");
    expect(await a.phone.act("bid", { playerId: wingerOf("npc1"), amount: 50_000, date })).toMatchObject({
      refusal: { code: "too-late", message: expect.stringContaining("it is now week 2") },
    });
    expect(codeOf(await a.phone.act("bid", { playerId: "nobody", amount: 50_000 }))).toBe("no-such-player");
    for (const payload of [
      { playerId: "../clubs/npc1", amount: 50_000 },
      { playerId: "npc1-1", amount: 0.5 },
      { playerId: "npc1-1", amount: -1 },
    ]) {
      expect(codeOf(await a.phone.act("bid", payload))).toBe("malformed-action");
    }
  });

  test("a user who floods the world is refused by name, and holds nobody up", async () => {
    const { world, a, b } = await threeClubs();
    world.backend.advance(10_000 - (world.backend.now() % 10_000));
    for (let sent = 0; sent < 150; sent++) await a.phone.act("join", { code: "WRONG" });
    expect(codeOf(await a.phone.act("join", { code: "WRONG" }))).toBe("too-fast");
    expect(codeOf(await b.phone.act("join", { code: "WRONG" }))).toBe("wrong-code");
  });
});
