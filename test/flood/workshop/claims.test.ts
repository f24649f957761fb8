import { describe, expect, it } from "vitest";
import { resultOf } from "../../../client/common.js";
import { MemoryBackend } from "../../../testing/index.js";
import { scenario2025 } from "../given.js";
import { verdictOf } from "../room.js";

/** Ann sits at the first of two tables, and a new phone types her name at the room's code. */
async function withNewPhone() {
  const backend = new MemoryBackend();
  const host = await backend.phone("host");
  const workshop = host.floodWorkshop();
  const { playerCode: code } = await resultOf(
    workshop.act("create", { name: "W", scenario: scenario2025, tables: [{}, {}] }),
  );
  const [old, phone] = [await backend.phone(), await backend.phone()];
  await resultOf(old.join(code, { name: "Ann" }));
  const dealt = await resultOf(
    phone.floodWorkshop(workshop.id).act("join", { code, name: " ann", ifNameTaken: "refuse" }),
  );
  const { groupId, joinCode } = dealt.table!;
  const claim = { code: joinCode, name: " ann" };
  return {
    backend,
    old,
    phone,
    code,
    claim,
    table: host.floodTable(groupId),
    own: phone.floodTable(groupId),
  };
}

describe("a new phone that types a seated player's name", () => {
  it("is led to that player's table, and gets the seat once the facilitator confirms", async () => {
    const { old, phone, claim, table, own } = await withNewPhone();
    expect(await verdictOf(own.act("join", { ...claim, ifNameTaken: "refuse" }))).toBe("name-taken");
    const { mark } = await resultOf(own.act("claimSeat", claim));
    await expect(own.root().get()).rejects.toThrow();
    expect(await verdictOf(own.act("decideClaim", { uid: phone.uid, confirm: true }))).not.toBe("applied");
    const before = (await table.view("desk", "current").get())!;
    expect(before.claims).toMatchObject([{ uid: phone.uid, seat: "t1p1", mark }]);

    await resultOf(table.act("decideClaim", { uid: phone.uid, confirm: true }));
    const member = await own.view("members", phone.uid).get();
    expect(member).toMatchObject({ seat: "t1p1" });
    expect(member!.rejoinCode).not.toBe(before.seats[0]!.rejoinCode);
    expect((await own.root().get())!.players).toHaveLength(1);
    expect(await old.floodTable(table.id).view("formerMembers", old.uid).get()).toMatchObject({
      cause: "moved",
    });
  });

  it("gets nothing if the facilitator says no, and can then join as someone else", async () => {
    const { phone, code, claim, table, own } = await withNewPhone();
    await resultOf(own.act("claimSeat", claim));
    await resultOf(table.act("decideClaim", { uid: phone.uid, confirm: false }));
    expect(await own.view("claims", phone.uid).get()).toMatchObject({ status: "rejected" });
    expect(await verdictOf(table.act("decideClaim", { uid: phone.uid, confirm: true }))).toBe(
      "no-such-request",
    );
    expect(await resultOf(phone.join(code, { name: "Ann" }))).toMatchObject({ joined: { seat: "t2p1" } });
  });

  it("claims nothing without the table's code, or from a phone that has a seat", async () => {
    const { old, claim, table, own } = await withNewPhone();
    expect(await verdictOf(own.act("claimSeat", { ...claim, code: "AAAAAAAA" }))).toBe("wrong-code");
    expect(await verdictOf(old.floodTable(table.id).act("claimSeat", claim))).toBe("already-seated");
  });
});
