import { describe, expect, it } from "vitest";
import { z } from "zod";
import { floodGroupContract } from "../../../functions/src/flood/table/contract.js";
import { floodScenarioContract } from "../../../functions/src/flood/library/contract.js";
import { floodWorkshopContract } from "../../../functions/src/flood/workshop/contract.js";
import { news, scenarioWith } from "../given.js";
import { openTable, viewsOf, type Room } from "../room.js";

/** Every document that the contract lets Ann read. */
function seenByAnn({ backend, table }: Room) {
  const docs = Object.entries(floodGroupContract.views).flatMap(([name, { audience }]) =>
    backend.store
      .find({ collection: `${table.path}/${name}` })
      .filter(({ data }) => audience === "members" || (audience === "owner" && data.seat === "ann")),
  );
  return [backend.store.peek(table.path)!, ...docs].map(({ data }) => data);
}

describe("what a player can read", () => {
  it("does not depend on news that is still to come", async () => {
    const storm = { ...news(2, { pluvialProtectionChange: -3, taxChange: 7 }), title: "Storm" };
    const rooms = [
      await openTable(scenarioWith({}, { showRiskToPlayers: true })),
      await openTable(scenarioWith({ news: [storm] }, { showRiskToPlayers: true })),
    ];
    for (const room of rooms) {
      await room.give("ann", "U04");
      await room.roll(7, 7);
    }
    expect(seenByAnn(rooms[1]!)).toEqual(seenByAnn(rooms[0]!));
    await rooms[1]!.next();
    expect(await rooms[1]!.ann.view("scenario", "current").get()).toMatchObject({
      news: [{ title: "Storm" }],
    });
  });

  it("does not show another's pending deal, personal measures or answers", async () => {
    const rooms = [await openTable(), await openTable()];
    for (const [i, room] of rooms.entries()) {
      await room.goTo("buying");
      await room.bob.act("buy", { round: 1, house: ["U04", "N07"][i]! });
    }
    expect(seenByAnn(rooms[1]!)).toEqual(seenByAnn(rooms[0]!));
    for (const [i, room] of rooms.entries()) {
      await room.give("bob", "U05");
      await room.install("bob", ["flood-insurance", "personal-improvements"][i]!);
      await room.goTo("survey");
      await room.bob.act("answer", { round: 1, answers: [{ question: "trust", value: i + 1 }] });
    }
    expect(seenByAnn(rooms[1]!)).toEqual(seenByAnn(rooms[0]!));
  });

  it.each([true, false])(
    "holds risk only if the scenario says so (%s); the facilitator always has it",
    async (shown) => {
      const room = await openTable(scenarioWith({}, { showRiskToPlayers: shown }));
      const showsRisk = () => JSON.stringify(seenByAnn(room)).includes("floodChance");
      await room.goTo("buying");
      expect(showsRisk()).toBe(shown);
      await room.give("ann", "U04");
      await room.install("ann", "sandbags");
      await room.roll(1, 12);
      expect(showsRisk()).toBe(shown);
      expect(viewsOf(room)["houseRisks/1_U04"]).toMatchObject({ owner: "ann", expectedCost: 6600 });
    },
  );
});

describe("the views", () => {
  it("of a finished round are never written again", async () => {
    const { backend, table, give, install, roll, next } = await openTable();
    await give("ann", "U04");
    await roll(7, 7);
    const written: string[] = [];
    backend.store.listen((changes) => written.push(...changes.map(({ path }) => path)));
    await next();
    await install("ann", "sandbags");
    await roll(9, 9);
    await table.act("endGame", { round: 2 });
    expect(written).toContain(`${table.path}/playerRounds/2_ann`);
    expect(written.filter((path) => /(Rounds|Risks)\/1(_|$)/.test(path))).toEqual([]);
  });

  it("hold exactly the fields that the contract describes", async () => {
    const room = await openTable(scenarioWith({}, { showRiskToPlayers: true }));
    await room.give("ann", "U04");
    await room.install("ann", "sandbags", "flood-insurance");
    await room.roll(7, 9);
    await room.goTo("measures");
    await room.bob.act("buy", { round: 1, house: "U05" });
    const { rejoinCode } = (await room.desk()).seats[0]!;
    await (await room.backend.phone()).join(rejoinCode);
    await (
      await room.backend.phone()
    )
      .floodTable(room.table.id)
      .act("claimSeat", { code: room.joinCode, name: "bob" });
    await Promise.all(Array.from({ length: 20 }, () => room.goTo("measures")));
    expect(floodGroupContract.root.schema.parse(await room.group())).toEqual(await room.group());
    for (const [name, { schema }] of Object.entries(floodGroupContract.views)) {
      const docs = room.backend.store.find({ collection: `${room.table.path}/${name}` });
      expect(docs).not.toEqual([]);
      for (const { data } of docs) expect(schema.parse(data)).toEqual({ ...data, refusal: undefined });
    }
  });

  it("and the actions can be written as JSON Schemas", () => {
    for (const { actions } of [floodGroupContract, floodWorkshopContract, floodScenarioContract]) {
      for (const { payload } of Object.values(actions)) {
        expect(z.toJSONSchema(payload, { io: "input" })).toMatchObject({ additionalProperties: false });
      }
    }
  });
});
