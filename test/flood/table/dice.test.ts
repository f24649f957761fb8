import { describe, expect, it } from "vitest";
import { auditUnit } from "../../../functions/src/runtime/index.js";
import { byFacilitator } from "../../../cli/flood/play/movers.js";
import { playRounds } from "../../../cli/flood/play/rounds.js";
import { resultOf } from "../../../client/receipt.js";
import { unitOf } from "../../../functions/src/core/index.js";
import { floodTable } from "../../../functions/src/flood/table/game.js";
import { randomGame, seeds } from "../arbitraries.js";
import { news, scenarioWith } from "../given.js";
import { openTable, verdictOf, viewsOf, type Room } from "../room.js";

const discount = {
  amounts: [10_000],
  unit: "money" as const,
  hazards: ["fluvial" as const],
  scope: "house" as const,
};

async function annInUnbesvillage() {
  const room = await openTable(scenarioWith({ news: [news(1, { discount })] }));
  await room.give("ann", "U04");
  await room.install("ann", "sandbags");
  return room;
}

/** As a script with admin rights would write them. */
function writeDice(
  { backend, table }: Room,
  rain: unknown,
  river: unknown,
  op: "update" | "set" = "update",
  round = "1",
) {
  const data = { pluvialFloodIntensity: rain, fluvialFloodIntensity: river };
  return backend.store.commit([{ op, path: `${table.path}/groupRounds/${round}`, data }]);
}

describe("a roll", () => {
  it("fills in the documents of the round, the player and the house", async () => {
    const room = await annInUnbesvillage();
    expect(await room.house("U04")).toMatchObject({ fluvialBaseProtection: 6, fluvialHouseProtection: 1 });
    await room.roll(7, 9);
    const bill = {
      costPluvialDamage: 4000,
      costFluvialDamage: 8000,
      satisfactionPluvialPenalty: 1,
      satisfactionFluvialPenalty: 3,
    };
    expect(viewsOf(room)).toMatchObject({
      "groupRounds/1": { appliedDice: { pluvial: 7, fluvial: 9 }, report: { ...bill, housesFlooded: 1 } },
      "playerRounds/1_ann": {
        ...bill,
        fluvialBaseProtection: 6,
        fluvialCommunityDelta: 0,
        fluvialHouseDelta: 1,
        spendableIncome: 59_500,
      },
      "playerRounds/1_bob": { house: null, costFluvialDamage: 0, explanation: null },
      "houseGroups/U04": {
        fluvialHouseProtection: 0,
        measures: [{ type: "sandbags", consumedInRound: 1 }],
        ...{
          lastRoundCommPluvial: 1,
          lastRoundHousePluvial: 1,
          lastRoundCommFluvial: 1,
          lastRoundHouseFluvial: 1,
        },
        ...{ originalPrice: 125_000, lastSoldPrice: 125_000, damageReduction: 10_000, marketValue: 115_000 },
      },
      "houseGroups/U05": { owner: null, lastRoundHouseFluvial: 1, marketValue: 115_000 },
      "houseGroups/U06": { status: "unreleased", lastRoundCommFluvial: 1, lastRoundHouseFluvial: null },
    });
    expect(await room.group()).toMatchObject({ step: "dice", rolled: true });
  });

  it.each([0, 13, 2.5, "eight", null, NaN, { die: 8 }])(
    "of %j changes nothing, and says why",
    async (die) => {
      const room = await annInUnbesvillage();
      await room.roll(7, 9);
      const { "groupRounds/1": round, ...rest } = viewsOf(room);
      await writeDice(room, 3, die);
      await room.backend.idle();
      const refusal = {
        code: "bad-dice",
        message: expect.stringMatching(/river die .* from 1 to 12, not /),
        params: { pluvial: 10, fluvial: 12 },
      };
      expect(viewsOf(room)).toEqual({ ...rest, "groupRounds/1": { ...round, refusal } });
    },
  );

  it("holds each die to its own sides", async () => {
    const { table } = await openTable();
    expect(await verdictOf(table.roll(1, { pluvial: 11, fluvial: 1 }))).toBe("bad-dice");
    expect(await verdictOf(table.roll(1, { pluvial: 10, fluvial: 12 }))).toBe("applied");
  });

  it("by an admin who replaces the whole document works like a phone's, also with the same dice again", async () => {
    const [byAdmin, byPhone] = [await annInUnbesvillage(), await annInUnbesvillage()];
    await byPhone.roll(7, 9);
    for (let time = 0; time < 2; time++) {
      await writeDice(byAdmin, 7, 9, "set");
      await byAdmin.backend.idle();
      expect(viewsOf(byAdmin)).toEqual(viewsOf(byPhone));
    }
  });

  it.each(["2", "01", "x"])(
    "for round %j, which is not open, is refused and not kept for later",
    async (round) => {
      const room = await annInUnbesvillage();
      await writeDice(room, 7, 9, "set", round);
      await room.backend.idle();
      expect(viewsOf(room)[`groupRounds/${round}`]).toMatchObject({
        appliedDice: null,
        refusal: { code: "too-early" },
      });
      await room.roll(1, 1);
      await room.next();
      expect(viewsOf(room)["groupRounds/2"]).toMatchObject({
        pluvialFloodIntensity: null,
        report: null,
        refusal: null,
      });
    },
  );
});

describe("the dice's event", () => {
  it("gives the same documents delivered twice, in reverse order, or only by the sweep", async () => {
    const direct = await annInUnbesvillage();
    await direct.roll(2, 8);
    for (const order of [[0, 0, 1, 1], [1, 0], []]) {
      const room = await annInUnbesvillage();
      const events = await room.backend.holdEvents(async () => {
        await writeDice(room, 10, 12);
        await writeDice(room, 2, 8);
      });
      expect(events).toHaveLength(2);
      for (const i of order) await room.backend.deliver(events[i]!);
      if (order.length === 0) await room.backend.fire("sweepFlood");
      expect(viewsOf(room)).toEqual(viewsOf(direct));
    }
  });

  it.each([9, 13])("for a river of %i is not followed by one for the server's own write", async (river) => {
    const room = await annInUnbesvillage();
    const [event] = await room.backend.holdEvents(() => writeDice(room, 7, river));
    expect(await room.backend.holdEvents(() => room.backend.deliver(event!))).toEqual([]);
  });
});

it("dice that wait for their trigger pass the audit, which names them", async () => {
  const room = await annInUnbesvillage();
  await room.backend.holdEvents(() => writeDice(room, 10, 12));
  expect(await auditUnit(room.backend.store, unitOf(floodTable), room.table.path)).toMatchObject({
    difference: null,
    unanswered: `${room.table.path}/groupRounds/1`,
  });
});

describe("a correction", () => {
  it("gives back the money, the sandbags, the flood history and the value", async () => {
    const room = await annInUnbesvillage();
    await room.roll(10, 12);
    await room.roll(1, 1);
    expect(await room.playerRound("ann")).toMatchObject({ costFluvialDamage: 0, spendableIncome: 71_500 });
    expect(await room.house("U04")).toMatchObject({
      measures: [{ consumedInRound: null }],
      lastRoundCommFluvial: null,
      marketValue: 125_000,
    });
  });

  it.each(seeds(4))("equals those dice rolled first, in every round of random game %i", async (seed) => {
    const { scenario, table: recorded, random } = randomGame(seed);
    const seats = recorded.players.map(({ seat }) => seat);
    const [direct, corrected] = [await openTable(scenario, seats), await openTable(scenario, seats)];
    const roll = corrected.table.roll.bind(corrected.table);
    corrected.table.roll = async (round, dice) => {
      await resultOf(roll(round, { pluvial: random.int(1, 10), fluvial: random.int(1, 12) }));
      return roll(round, dice);
    };
    for (const { table } of [direct, corrected])
      await playRounds(table, recorded, byFacilitator(table), () => {});
    expect(viewsOf(corrected)).toEqual(viewsOf(direct));
    expect(await auditUnit(corrected.backend.store, unitOf(floodTable), corrected.table.path)).toMatchObject({
      difference: null,
    });
  });

  it.each([
    ["nextRound", "round-over"],
    ["endGame", "game-over"],
  ] as const)("after %s is refused, and the accepted dice come back", async (action, code) => {
    const room = await annInUnbesvillage();
    await room.roll(7, 9);
    await resultOf(room.table.act(action, { round: 1 }));
    const { "groupRounds/1": round, ...rest } = viewsOf(room);
    expect(await verdictOf(room.table.roll(1, { pluvial: 1, fluvial: 1 }))).toBe(code);
    expect(viewsOf(room)).toEqual({
      ...rest,
      "groupRounds/1": { ...round, refusal: expect.objectContaining({ code }) },
    });
  });
});
