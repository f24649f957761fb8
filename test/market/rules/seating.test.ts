import { describe, expect, it } from "vitest";
import { MemoryBackend } from "../../../testing/index.js";
import { resultOf } from "../../../client/receipt.js";
import { liveMarket, seats, verdict } from "../liveMarket.js";

async function emptyMarket() {
  const backend = new MemoryBackend();
  const host = (await backend.phone("host")).market();
  const { joinCode } = await resultOf(host.act("create", { producers: seats(1), consumers: seats(2) }));
  return { backend, host, code: joinCode! };
}

describe("joining a market", () => {
  it("seats each phone once, turns the rest away, and starts the clock when the seats are full", async () => {
    const { backend, host, code } = await emptyMarket();
    expect(await host.root().get()).toMatchObject({ stageEndsAt: null, freeSeats: 3 });
    const phones = await Promise.all([1, 2, 3, 4].map(() => backend.phone()));
    const receipts = await Promise.all(
      [phones[0]!, ...phones].map((phone) => phone.join(code.toLowerCase())),
    );
    expect(receipts.map((one) => (one.status === "applied" ? one.result.joined : one.refusal.code))).toEqual([
      { role: "producer", seat: "p1" },
      { role: "producer", seat: "p1" },
      { role: "consumer", seat: "c1" },
      { role: "consumer", seat: "c2" },
      "no-free-seat",
    ]);
    expect(await host.root().get()).toMatchObject({ stageEndsAt: expect.any(Date), freeSeats: 0 });
  });

  it("needs the code, and is not for the host", async () => {
    const { backend, host, code } = await emptyMarket();
    expect(await verdict((await backend.phone()).market(host.id).act("join", { code: "AAAAAAAA" }))).toBe(
      "wrong-code",
    );
    expect(await verdict(host.act("join", { code }))).toBe("not-allowed");
  });

  it("lets the host fill free seats with bots of the right role", async () => {
    const { backend, host, code } = await emptyMarket();
    await (await backend.phone()).join(code, { role: "consumer" });
    expect(await verdict(host.act("seatBot", { seat: "c1", bot: "trusting" }))).toBe("no-free-seat");
    expect(await verdict(host.act("seatBot", { seat: "p1", bot: "trusting" }))).toBe("not-allowed");
    await host.act("seatBot", { seat: "p1", bot: "honest" });
    await host.act("seatBot", { seat: "c2", bot: "trusting" });
    const { players } = (await host.view("monitor", "current").get())!;
    expect(players.filter(({ awaited }) => awaited).map(({ seat }) => seat)).toEqual(["c1"]);
  });

  it("moves a seat to a new phone with a rejoin code, once", async () => {
    const market = await liveMarket();
    await market.skipTo("ProducerChoice");
    const { code } = await resultOf(market.host.act("issueRejoinCode", { seat: "p1" }));
    expect(await verdict(market.phone("c1").act("join", { code }))).toBe("already-seated");
    const phone = await market.backend.phone();
    expect(await resultOf(phone.join(code))).toMatchObject({ joined: { seat: "p1" } });
    expect(await verdict((await market.backend.phone()).join(code))).toBe("wrong-code");
    expect(await market.offer("p1", "low")).toBe("not-allowed");
    expect(await verdict(phone.market(market.host.id).act("offer", { round: 1, quality: "low" }))).toBe(
      "applied",
    );
    expect(await market.host.views("members").get()).toHaveLength(4);
  });
});

describe("creating a market", () => {
  it.each([
    [{ producers: [{ seat: "c1" }] }, "duplicate-seat"],
    [{ producers: [{ uid: "someone" }] }, "not-allowed"],
    [{ experiment: { id: "theirs", group: 1, treatment: "t", hosts: [] } }, "not-allowed"],
    [{ consumers: seats(151) }, "malformed-action"],
  ])("refuses case %#, and leaves nothing behind", async (creation, code) => {
    const backend = new MemoryBackend();
    const host = (await backend.phone("host")).market();
    expect(await verdict(host.act("create", { producers: seats(1), consumers: seats(1), ...creation }))).toBe(
      code,
    );
    expect(backend.store.peek(host.path)).toBeUndefined();
  });

  it("takes no code from the host's seed", async () => {
    const { backend, code } = await liveMarket({ brandSeed: "1" });
    const twin = (await backend.phone("host")).market();
    const creation = { producers: seats(1), consumers: seats(2), brandSeed: "1" };
    expect((await resultOf(twin.act("create", creation))).joinCode).not.toBe(code);
  });
});
