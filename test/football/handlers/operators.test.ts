import { describe, expect, test } from "vitest";
import { KIT, winger } from "../clubs.js";
import { ANY_FEE, codeOf, NO_NPC_BIDS, testWorld } from "../testWorld.js";

const DAY = 86_400_000;
const overwrite = (world, path: string, data) => world.store.commit([{ op: "update", path, data }]);

describe("an operator", () => {
  test("pauses the clock and the market, and resumes without catching up", async () => {
    const world = await testWorld();
    const { phone } = await world.found("Mill Lane");
    await world.driver.fireNextTick();
    await world.operator.act("pause", {});
    await world.backend.fire("onFootballTick", world.backend.now() + 5 * DAY);
    expect(await world.driver.read()).toMatchObject({ status: "paused", tick: 1, nextTickAt: null });
    expect(codeOf(await phone.act("bid", { playerId: "npc1-20", amount: 50_000 }))).toBe("paused");
    expect(codeOf(await world.operator.act("advance", {}))).toBe("paused");

    await world.operator.act("resume", {});
    expect(codeOf(await world.operator.act("resume", {}))).toBe("not-paused");
    expect(await world.driver.fireNextTick()).toMatchObject({ status: "running", tick: 2 });
    await world.expectSound();
  });

  test("renames a club, which frees the old name and reserves the new", async () => {
    const world = await testWorld();
    const { clubId } = await world.found("Mill Lane");
    const rename = async (id: string, name: string) =>
      codeOf(await world.operator.act("renameClub", { clubId: id, name }));
    expect([
      await rename("npc1", "mill lane"),
      await rename("npc1", "Hitler FC"),
      await rename("npc9", "Quay Street"),
    ]).toEqual(["name-taken", "bad-name", "no-such-club"]);
    expect([await rename(clubId, "MILL LANE"), await rename(clubId, "Quay Street")]).toEqual([
      "applied",
      "applied",
    ]);
    expect(world.doc(`players/${clubId}-1`).clubName).toBe("Quay Street");
    expect((await world.found("Mill Lane")).clubId).not.toBe(clubId);
    await world.expectSound();
  });

  test("hands an abandoned club to an NPC, which answers its offers; the user may start again", async () => {
    const world = await testWorld({ settings: { ...NO_NPC_BIDS, ...ANY_FEE } });
    const [gone, rival] = [await world.found("Mill Lane"), await world.found("Quay Street")];
    await world.bid(rival, winger(world.club(gone.clubId)).id, 10_000);
    const handOver = async () => codeOf(await world.operator.act("handToNpc", { clubId: gone.clubId }));
    expect([await handOver(), await handOver()]).toEqual(["applied", "already-npc"]);
    expect(world.doc(`clubs/${gone.clubId}`)).toMatchObject({
      npc: true,
      manager: { name: expect.any(String) },
    });
    expect(codeOf(await gone.phone.act("release", { playerId: `${gone.clubId}-20` }))).toBe("not-allowed");
    await world.driver.fireNextTick();
    expect(world.docs("offers", rival.clubId)).toMatchObject([{ status: "rejected" }]);
    expect(
      codeOf(await gone.phone.act("foundClub", { name: "Fresh Start", kit: KIT, nation: "England" })),
    ).toBe("applied");
    await world.expectSound();
  });

  test("runs only their own world, and may add others up to the limit", async () => {
    const world = await testWorld();
    const engine = await world.backend.phone("operator");
    const add = async (uid: string) => codeOf(await world.operator.act("addOperator", { uid }));
    expect(codeOf(await engine.footballWorld("w").act("advance", {}))).toBe("not-allowed");
    expect([await add(engine.uid), await add((await world.found("Mill Lane")).uid)]).toEqual([
      "applied",
      "already-chairman",
    ]);
    expect(codeOf(await engine.footballWorld("w").act("advance", {}))).toBe("applied");
    for (let count = 3; count <= 20; count++) expect(await add(`extra${count}`)).toBe("applied");
    expect(await add("one-too-many")).toBe("limit-reached");
  });
});

describe("a damaged club", () => {
  test.each([{ body: "{cut off" }, { formatVersion: 99 }])(
    "(%j) does not stop its world, and catches up once repaired",
    async (damage) => {
      const world = await testWorld({ npcClubs: 3, settings: { npc: { searchChance: 1 } } });
      const { phone } = await world.found("Mill Lane");
      const path = world.statePath("npc2");
      const sound = world.store.peek(path)!.data;
      await overwrite(world, path, damage);

      expect(await world.driver.advance("week")).toMatchObject({ status: "running", settledTick: 4 });
      expect(world.doc("operations/current").damagedClubs).toEqual(["npc2"]);
      expect(codeOf(await phone.act("bid", { playerId: "npc2-20", amount: 50_000 }))).toBe(
        "club-unavailable",
      );
      expect(world.store.peek(path)!.data).toEqual({ ...sound, ...damage });

      await overwrite(world, path, sound);
      await world.driver.advance("slot");
      expect(world.doc("operations/current").damagedClubs).toEqual([]);
      await world.expectSound();
    },
  );

  test("that no shard can find is counted as missing until it is restored", async () => {
    const world = await testWorld({ npcClubs: 3, settings: NO_NPC_BIDS });
    const path = world.statePath("npc2");
    const sound = world.store.peek(path)!.data;
    await overwrite(world, path, { world: null });
    await world.driver.advance("week", 2);
    expect(world.doc("operations/current").missingClubs).toBe(1);

    await overwrite(world, path, sound);
    await world.driver.advance("slot");
    expect(world.doc("operations/current")).not.toHaveProperty("missingClubs");
    await world.expectSound();
  });

  test("does not keep a seller from taking a rival's offer", async () => {
    const world = await testWorld({ npcClubs: 0, settings: ANY_FEE });
    const [seller, buyer, damaged] = [
      await world.found("Alpha Town"),
      await world.found("Beta Town"),
      await world.found("Gamma Town"),
    ];
    const { id } = winger(world.club(seller.clubId));
    const offerId = await world.bid(buyer, id, 1_000_000);
    await world.bid(damaged, id, 1_000_000);
    await overwrite(world, world.statePath(damaged.clubId), { body: "" });
    expect(codeOf(await seller.phone.act("accept", { offerId }))).toBe("applied");
  });

  test("whose state crashes the rules is left out too", async () => {
    const world = await testWorld({ npcClubs: 3, settings: { npc: { searchChance: 1 } } });
    await world.arrange("npc1", { manager: null, cash: 1e9 });
    expect(await world.driver.advance("week")).toMatchObject({ status: "running", settledTick: 4 });
    expect(world.doc("operations/current").damagedClubs).toEqual(["npc1"]);
  });
});

describe("a failed tick", () => {
  test("halts its world, visibly, until an operator retries it", async () => {
    const world = await testWorld({ npcClubs: 4, settings: { clubsPerShard: 2 } });
    expect(codeOf(await world.operator.retry())).toBe("applied");
    const { nextTickAt } = await world.driver.read();
    const jobs = await world.backend.holdEvents(() => world.backend.fire("onFootballTick", nextTickAt!));
    await overwrite(world, jobs[1].path, { phase: "extra time" });
    await Promise.all(jobs.map((job) => world.backend.deliver(job)));
    await world.backend.fire("onFootballTick", nextTickAt! + DAY);

    expect(await world.driver.read()).toMatchObject({
      status: "halted",
      halted: { code: "halted" },
      tick: 1,
      settledTick: 0,
    });
    await expect(world.driver.settledAt(1)).rejects.toThrow("Job 0000001_clubs_1");
    expect(codeOf(await world.operator.act("advance", {}))).toBe("halted");

    await world.operator.retry();
    expect(await world.driver.settledAt(4)).not.toHaveProperty("halted");
    await world.store.commit([{ op: "delete", path: jobs[1].path }]);
    await world.expectSound();
  });

  test("is one in which the rules crash at most of a shard's clubs", async () => {
    const world = await testWorld({ npcClubs: 3, settings: { npc: { searchChance: 1 } } });
    for (const id of ["npc1", "npc2", "npc3"]) await world.arrange(id, { manager: null, cash: 1e9 });
    await expect(world.driver.advance("week", 3)).rejects.toThrow("Missing manager");
  });
});
