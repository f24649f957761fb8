import { describe, expect, it } from "vitest";
import { auditUnit, readState } from "../../../functions/src/runtime/index.js";
import { resultOf } from "../../../client/receipt.js";
import { unitOf } from "../../../functions/src/core/index.js";
import { FLOOD_LIMITS } from "../../../functions/src/flood/index.js";
import { floodTable } from "../../../functions/src/flood/table/game.js";
import { unlessRemovable } from "../../../functions/src/flood/table/seats.js";
import { openTable, verdictOf, viewsOf } from "../room.js";

describe("a seat that joined by mistake", () => {
  it("is removed without a trace in the views, and its phone is shut out", async () => {
    const room = await openTable();
    const { backend, table, joinCode, desk } = room;
    const shown = async () => [viewsOf(room), (await desk()).seats];
    const before = await shown();
    const phone = await backend.phone();
    await resultOf(phone.join(joinCode));
    const { rejoinCode } = (await desk()).seats[2]!;
    await resultOf(table.act("removeSeat", { round: 1, seat: "p1" }));

    expect(await shown()).toEqual(before);
    expect(await table.view("members", phone.uid).get()).toBeUndefined();
    expect(await verdictOf(phone.floodTable(table.id).act("join", { code: rejoinCode }))).toBe("wrong-code");
    expect(await auditUnit(backend.store, unitOf(floodTable), table.path)).toMatchObject({
      difference: null,
    });
  });

  it("leaves no document when the round closes in the same commit", async () => {
    const room = await openTable();
    const { backend, table, roll } = room;
    await roll(1, 1);
    const events = await backend.holdEvents(() => {
      void table.act("removeSeat", { round: 1, seat: "bob" });
      void table.act("nextRound", { round: 1 });
    });
    await backend.deliver(events[0]!);
    const playerRounds = Object.keys(viewsOf(room)).filter((path) => path.startsWith("playerRounds/"));
    expect(playerRounds).toEqual(["playerRounds/1_ann", "playerRounds/2_ann"]);
  });

  it("never gives its id, and so its code, to a newcomer", async () => {
    const { table } = await openTable();
    const { seat } = await resultOf(table.act("seatPlayer", { round: 1 }));
    await resultOf(table.act("removeSeat", { round: 1, seat }));
    expect(await verdictOf(table.act("seatPlayer", { round: 1, seat }))).toBe("seat-taken");
    expect(await resultOf(table.act("seatPlayer", { round: 1 }))).toMatchObject({ seat: "p2" });
  });

  it("stays if a player asks, while a move of its own counts, and once it has played a round", async () => {
    const { table, ann, give, roll, next } = await openTable();
    expect(await verdictOf(ann.act("removeSeat", { round: 1, seat: "bob" }))).toBe("not-allowed");
    await give("ann", "U04");
    expect(await verdictOf(table.act("removeSeat", { round: 1, seat: "ann" }))).toBe("seat-has-played");
    await roll(1, 1);
    await next();
    expect(await verdictOf(table.act("removeSeat", { round: 2, seat: "ann" }))).toBe("seat-has-played");
  });

  it("stays once the table has removed as many as it may", async () => {
    const { backend, table } = await openTable();
    const state = (await readState(backend.store, unitOf(floodTable), table.path))!;
    const removedSeats = Array(FLOOD_LIMITS.removedSeats).fill({ seat: "gone", round: 1 });
    expect(unlessRemovable({ ...state, removedSeats }, state.seats[1]!)).toMatchObject({
      refusal: { code: "table-too-large" },
    });
  });
});
