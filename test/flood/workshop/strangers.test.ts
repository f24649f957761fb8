import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/index.js";
import { FLOOD_LIMITS } from "../../../functions/src/flood/index.js";
import { MemoryBackend } from "../../../testing/index.js";
import { scenarioWith } from "../given.js";
import { openTable, verdictOf } from "../room.js";

const scenario = scenarioWith({ houses: scenarioWith().houses.slice(0, 2) });

async function openWorkshop() {
  const backend = new MemoryBackend();
  const host = await backend.phone("host");
  const workshop = host.floodWorkshop();
  const created = await resultOf(
    workshop.act("create", { name: "Delft", scenario, tables: [{}, {}], maxPlayers: 6 }),
  );
  await backend.idle();
  async function arrive(code: string, details = {}) {
    await backend.idle();
    const phone = await backend.phone();
    const receipt: any = await phone.join(code, details);
    return { phone, verdict: receipt.refusal?.code ?? receipt.result.id };
  }
  const [first, second] = created.tables.map(({ groupId }) => host.floodTable(groupId));
  return { backend, workshop, arrive, first: first!, second: second!, ...created };
}

describe("the room's code", () => {
  it("frees the places of phones that never sit down", async () => {
    const { backend, workshop, playerCode, arrive, first } = await openWorkshop();
    for (let i = 0; i < 12; i++)
      await resultOf((await backend.phone()).floodWorkshop(workshop.id).act("join", { code: playerCode }));
    expect((await arrive(playerCode)).verdict).toBe("workshop-full");
    backend.advance(FLOOD_LIMITS.heldPlaceMs);
    expect((await arrive(playerCode, { name: "Ann", ifNameTaken: "refuse" })).verdict).toBe(first.id);
  });

  it("deals nobody to a table that has ended or is gone", async () => {
    const { workshop, playerCode, arrive, first, second } = await openWorkshop();
    await resultOf(first.act("endGame", { round: 1 }));
    expect((await arrive(playerCode)).verdict).toBe(second.id);
    await resultOf(second.delete());
    expect((await arrive(playerCode)).verdict).toBe("game-over");
    expect((await workshop.root().get())!.tables).toMatchObject([{ name: "Table 1", ended: true }]);
    expect(await resultOf(workshop.act("addTable", {}))).toMatchObject({ name: "Table 3" });
  });
});

describe("a removed player", () => {
  it("is told so, and neither old code lets them back, but a seat's own code does", async () => {
    const { backend, playerCode, tables, arrive, first } = await openWorkshop();
    const { phone } = await arrive(playerCode, { name: "Eve" });
    await resultOf(first.act("removeSeat", { round: 1, seat: "t1p1" }));
    await backend.idle();
    const notice = phone.floodTable(first.id).view("formerMembers", phone.uid);
    expect(await notice.get()).toEqual({ table: "Table 1", name: "Eve", cause: "removed" });
    for (const code of [playerCode, tables[0]!.joinCode])
      expect(await verdictOf(phone.join(code))).toBe("removed");
    await resultOf(phone.join((await resultOf(first.act("seatPlayer", { round: 1 }))).rejoinCode));
    expect(await notice.get()).toBeUndefined();
  });

  it("cannot use the table's old code from another account, if the facilitator asks for that", async () => {
    const { tables, arrive, first } = await openWorkshop();
    await arrive(tables[0]!.joinCode);
    await resultOf(first.act("removeSeat", { round: 1, seat: "t1p1", changeCode: true }));
    expect((await arrive(tables[0]!.joinCode)).verdict).toBe("wrong-code");
  });

  it("may be one who sat through closed rounds without playing", async () => {
    const { table, give, roll, next, desk, playerRound } = await openTable(scenario);
    await give("ann", "D01");
    await roll(1, 1);
    await next();
    expect((await desk()).seats.map(({ removable }) => removable)).toEqual([false, true]);
    await resultOf(table.act("removeSeat", { round: 2, seat: "bob" }));
    expect([(await playerRound("bob", 1)).seat, await playerRound("bob", 2)]).toEqual(["bob", undefined]);
  });
});

it("a host can replace every code, and the old one opens nothing", async () => {
  const { backend, workshop, playerCode, hostCode, tables, arrive, first } = await openWorkshop();
  const library = (await backend.phone("host")).floodScenario();
  const { shareCode } = await resultOf(library.act("create", { scenario }));
  const { seat, rejoinCode } = await resultOf(first.act("seatPlayer", { round: 1 }));
  const changes = [
    [tables[0]!.joinCode, first, {}],
    [rejoinCode, first, { seat }],
    [playerCode, workshop, { code: "player" }],
    [hostCode, workshop, { code: "host" }],
    [shareCode, library, {}],
  ] as any[];
  for (const [old, game, payload] of changes) {
    const { code } = await resultOf<any>(game.act("changeCode", payload));
    const direct = (await backend.phone()).game(game.path.split("/")[0], game.id).act("join", { code: old });
    expect([(await arrive(old)).verdict, await verdictOf(direct)]).toEqual(["wrong-code", "wrong-code"]);
    expect([game.id, ...tables.map(({ groupId }) => groupId)]).toContain((await arrive(code)).verdict);
  }
  expect((await workshop.root().get())!.tables[0]!.joinCode).toBe(
    (await first.view("desk", "current").get())!.joinCode,
  );
});

it("players at a table can be told apart, and a phone that lost its seat is told", async () => {
  const { tables, arrive, first } = await openWorkshop();
  const { joinCode } = tables[0]!;
  const { phone } = await arrive(joinCode, { name: "Ann" });
  expect((await arrive(joinCode, { name: "aNN\u200b", ifNameTaken: "refuse" })).verdict).toBe("name-taken");
  await arrive(joinCode, { name: "Ann" });
  await arrive(joinCode, { name: "\u200b" });
  expect(await verdictOf(first.act("renameSeat", { seat: "t1p3", name: "ann" }))).toBe("name-taken");
  const { seats } = (await first.view("desk", "current").get())!;
  expect(seats.map(({ name }) => name)).toEqual(["Ann", "Ann (2)", "t1p3"]);
  expect(await phone.lookUp(seats[0]!.rejoinCode)).toMatchObject({
    opens: "rejoin",
    seatName: "Ann",
    title: "Table 1",
  });
  await arrive(seats[0]!.rejoinCode, { name: "Ann", ifNameTaken: "refuse" });
  expect(await phone.floodTable(first.id).view("formerMembers", phone.uid).get()).toMatchObject({
    cause: "moved",
  });
});
