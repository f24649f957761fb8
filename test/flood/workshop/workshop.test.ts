import { describe, expect, it } from "vitest";
import { auditUnit } from "../../../functions/src/runtime/index.js";
import { MemoryBackend } from "../../../testing/index.js";
import type { Client } from "../../../client/client.js";
import { resultOf } from "../../../client/receipt.js";
import { unitOf } from "../../../functions/src/core/index.js";
import { FLOOD_LIMITS } from "../../../functions/src/flood/index.js";
import { floodWorkshop } from "../../../functions/src/flood/workshop/game.js";
import { scenarioWith } from "../given.js";
import { verdictOf } from "../room.js";

const scenario = scenarioWith({ houses: scenarioWith().houses.slice(0, 2) });

async function openWorkshop(count: number, maxPlayers?: number) {
  const backend = new MemoryBackend();
  const host = await backend.phone("host");
  const workshop = host.floodWorkshop();
  const tables = Array.from({ length: count }, () => ({}));
  const created = await resultOf(workshop.act("create", { name: "Delft", scenario, tables, maxPlayers }));
  await backend.idle();
  const overview = async () => {
    await backend.idle();
    return (await workshop.views("tables").get()).map(({ data }) => data).sort((a, b) => a.number - b.number);
  };
  const dealIn = async (phone: Client) => {
    const { table } = await resultOf(
      phone.floodWorkshop(workshop.id).act("join", { code: created.playerCode }),
    );
    await resultOf(phone.join(table!.joinCode));
    return table!.name;
  };
  return { backend, host, workshop, overview, dealIn, ...created };
}

describe("a workshop", () => {
  it("shows each table's step and who is not ready, in one overview", async () => {
    const { backend, host, tables, overview } = await openWorkshop(2);
    await resultOf((await backend.phone()).join(tables[1]!.joinCode, { name: "Ann" }));
    await host.floodTable(tables[1]!.groupId).act("goToStep", { round: 1, step: "buying" });
    expect(await overview()).toMatchObject([
      { name: "Table 1", step: "news", players: 0, notReady: [] },
      {
        name: "Table 2",
        step: "buying",
        players: 1,
        notReady: [{ seat: "t2p1", name: "Ann", waitingFor: "house" }],
      },
    ]);
  });

  it("deals players who come at once evenly, counting those who chose a table, and nobody twice", async () => {
    const { backend, workshop, tables, overview, dealIn } = await openWorkshop(3);
    const phones = await Promise.all(Array.from({ length: 12 }, () => backend.phone()));
    for (const phone of phones.slice(0, 3)) await phone.join(tables[2]!.joinCode);
    await backend.idle();
    const names = await Promise.all([...phones, ...phones].map(dealIn));
    expect(names.slice(12)).toEqual(names.slice(0, 12));
    expect((await overview()).map(({ players }) => players)).toEqual([4, 4, 4]);
    expect(await auditUnit(backend.store, unitOf(floodWorkshop), workshop.path)).toMatchObject({
      difference: null,
    });
  });

  it("turns players away once it is full, until a table is added", async () => {
    const { backend, workshop, playerCode, dealIn } = await openWorkshop(1, 1);
    await dealIn(await backend.phone());
    const late = await backend.phone();
    expect(await verdictOf(late.join(playerCode))).toBe("workshop-full");
    expect(await verdictOf(late.floodWorkshop(workshop.id).act("addTable", {}))).toBe("not-allowed");
    await resultOf(workshop.act("addTable", { name: "Hallway" }));
    await backend.idle();
    expect(await dealIn(late)).toBe("Hallway");
  });

  it("lets a co-host run every table, until the owner removes them", async () => {
    const { backend, host, workshop, hostCode, tables } = await openWorkshop(1);
    const colleague = await backend.phone("host");
    await resultOf(colleague.join(hostCode));
    const added = await resultOf(workshop.act("addTable", {}));
    const stepAll = async () => {
      await backend.idle();
      const handles = [...tables, added].map(({ groupId }) => colleague.floodTable(groupId));
      return Promise.all(
        handles.map((table) => verdictOf(table.act("goToStep", { round: 1, step: "buying" }))),
      );
    };
    expect(await stepAll()).toEqual(["applied", "applied"]);
    const theirs = colleague.floodWorkshop(workshop.id);
    expect(await verdictOf(theirs.act("removeHost", { uid: host.uid }))).toBe("not-allowed");
    expect(await verdictOf(workshop.act("removeHost", { uid: host.uid }))).toBe("no-such-host");
    await resultOf(workshop.act("removeHost", { uid: colleague.uid }));
    expect(await stepAll()).toEqual(["not-allowed", "not-allowed"]);
    expect(await verdictOf(theirs.act("join", { code: hostCode }))).toBe("wrong-code");
  });

  it("is refused whole, with the cause, if one of its tables could not open", async () => {
    const backend = new MemoryBackend();
    const host = await backend.phone("host");
    const create = (changes: object) =>
      verdictOf(host.floodWorkshop().act("create", { name: "W", scenario, tables: [{}], ...changes }));
    expect(
      await create({ scenario: { ...scenario, houses: [{ ...scenario.houses[0], community: "x" }] } }),
    ).toBe("bad-scenario");
    expect(await create({ tables: [{}, { players: [{ welfareType: "rich" }] }] })).toBe(
      "unknown-welfare-type",
    );
    expect(await create({ tables: [{ name: "A" }, { name: "A" }] })).toBe("duplicate-table");
    await backend.idle();
    expect(backend.store.find({ collection: "floodGroups" })).toEqual([]);
  });

  it("cannot be entered by a table that another host creates", async () => {
    const { backend, workshop } = await openWorkshop(1);
    const other = await backend.phone("host");
    const claim = { id: workshop.id, number: 1, hosts: [other.uid], joinCode: "AAAAAAAA" };
    expect(await verdictOf(other.floodTable().act("create", { name: "T", scenario, workshop: claim }))).toBe(
      "not-allowed",
    );
  });

  it("has a limit on tables and on hosts", async () => {
    const full = await openWorkshop(FLOOD_LIMITS.tablesPerWorkshop);
    expect(await verdictOf(full.workshop.act("addTable", {}))).toBe("too-many-tables");
    const { backend, hostCode } = await openWorkshop(1);
    for (let hosts = 1; hosts < FLOOD_LIMITS.hosts; hosts++)
      await resultOf((await backend.phone("host")).join(hostCode));
    expect(await verdictOf((await backend.phone("host")).join(hostCode))).toBe("too-many-hosts");
  });
});
