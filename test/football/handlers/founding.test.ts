import { describe, expect, test } from "vitest";
import { MemoryBackend } from "../../../testing/index.js";
import { footballWorldContract } from "../../../functions/src/football/contract.js";
import { KIT } from "../clubs.js";
import { codeOf, shortSeason, testWorld } from "../testWorld.js";

const founding = (name: string, more = {}) => ({ name, kit: KIT, nation: "England", ...more }) as const;

describe("founding a club", () => {
  test("does everything in one commit", async () => {
    const world = await testWorld();
    const commits: string[][] = [];
    world.store.listen((changes) => commits.push(changes.map(({ path }) => path.split("/").at(-2)!)));
    const { uid, clubId } = await world.found("  Mill   Lane ");

    expect(commits).toHaveLength(2);
    expect(new Set(commits[1])).toEqual(
      new Set(
        "actions rates state log inboxes clubs clubNames chairmen members squads finances players ledger news messages".split(
          " ",
        ),
      ),
    );
    expect(world.doc(`members/${uid}`)).toEqual({
      role: "chairman",
      seat: clubId,
      signupStatus: "managerSetup",
    });
    expect([world.doc("clubNames/milllane"), world.doc(`chairmen/${uid}`)]).toEqual([{ clubId }, { clubId }]);
    const club = world.doc(`clubs/${clubId}`);
    expect(club).toMatchObject({ name: "Mill Lane", kit: KIT, npc: false, manager: null, squadSize: 25 });
    expect(new Set(club.coaches.map(({ level }) => level))).toEqual(new Set(["senior", "youth"]));
    expect(Math.min(club.scouts.length, club.scoutingCapacity, club.stadium.capacity)).toBeGreaterThan(0);
    expect(
      world
        .doc(`squads/${clubId}`)
        .players.every(({ salary, seasonsLeft }) => salary >= 1000 && seasonsLeft >= 1),
    ).toBe(true);
    expect(world.docs("news")).toMatchObject([{ headline: "A new club: Mill Lane" }]);
    await world.expectSound();
  });

  test("is followed by manager set-up, once", async () => {
    const world = await testWorld();
    const { uid, clubId, phone } = await world.found("Mill Lane");
    const appoint = async (name: string) =>
      codeOf(await phone.act("appointManager", { name, style: "pressing" }));
    expect([await appoint("Adolf Hitler"), await appoint("Jo Reed"), await appoint("Al Moss")]).toEqual([
      "bad-name",
      "applied",
      "already-exists",
    ]);
    expect(world.doc(`clubs/${clubId}`).manager).toMatchObject({ name: "Jo Reed", style: "pressing" });
    expect(await phone.act("join", { code: world.driver.joinCode })).toMatchObject({
      result: { signupStatus: "complete" },
    });
    expect(world.doc(`members/${uid}`).signupStatus).toBe("complete");
  });

  test("leaves nothing behind when it is refused", async () => {
    const world = await testWorld();
    const first = await world.found("Łódź Straße");
    const lasting = () => world.store.everything().filter(({ path }) => !/\/(actions|rates)\//.test(path));
    const before = lasting();
    const phone = await world.newPhone();
    for (const [payload, code] of [
      [founding("F u c k Town"), "bad-name"],
      [founding("Hitler FC"), "bad-name"],
      [founding("FC"), "bad-name"],
      [founding("LODZ-strasse"), "name-taken"],
      [founding(world.club("npc1").name.toUpperCase()), "name-taken"],
      [founding("Mill Lane", { nation: "Atlantis" }), "malformed-action"],
      [founding("Mill Lane", { kit: { ...KIT, primary: "red" } }), "malformed-action"],
      [founding("Mill Lane", { cash: 1e9 }), "malformed-action"],
    ] as const) {
      expect(codeOf(await phone.act("foundClub", payload))).toBe(code);
    }
    expect(codeOf(await first.phone.act("foundClub", founding("Second Club")))).toBe("already-chairman");
    expect(codeOf(await world.operator.act("foundClub", founding("Insiders")))).toBe("already-chairman");
    expect(lasting()).toEqual(before);
  });

  test("has one winner when two users race for a name, or one user for two clubs", async () => {
    const world = await testWorld();
    const [a, b, c] = [await world.newPhone(), await world.newPhone(), await world.newPhone()];
    const receipts = await world.race(
      () => a.act("foundClub", founding("Bodø Glimt")),
      () => b.act("foundClub", founding("bodo/glimt")),
      () => c.act("foundClub", founding("First Try")),
      () => c.act("foundClub", founding("Second Try")),
    );
    expect(receipts.map(codeOf).sort()).toEqual(["already-chairman", "applied", "applied", "name-taken"]);
    await world.expectSound();
  });

  test("gives twenty users at once equally strong clubs, without writing to the world", async () => {
    const world = await testWorld({ npcClubs: 0 });
    const version = world.store.peek(`${world.driver.path}/state/current`)!.version;
    await Promise.all(Array.from({ length: 20 }, (_, i) => world.found(`Rovers ${i}`)));
    expect(world.docs("clubs").filter(({ rating }) => Math.abs(rating - 70) <= 1)).toHaveLength(20);
    expect(world.store.peek(`${world.driver.path}/state/current`)!.version).toBe(version);
    expect((await world.driver.fireNextTick()).clubs).toBe(20);
  });

  test("needs the code in an invite-only world", async () => {
    const world = await testWorld({ inviteOnly: true });
    const phone = await world.newPhone();
    expect(codeOf(await phone.act("join", { code: "WRONG" }))).toBe("wrong-code");
    expect(codeOf(await phone.act("foundClub", founding("Mill Lane")))).toBe("wrong-code");
    expect(
      codeOf(
        await phone.act("foundClub", founding("Mill Lane", { code: world.driver.joinCode.toLowerCase() })),
      ),
    ).toBe("applied");
  });
});

describe("creating a world", () => {
  test("builds NPC clubs in shards, each with a manager and its reservations", async () => {
    const world = await testWorld({ npcClubs: 7, settings: { clubsPerShard: 3 } });
    expect(world.docs("jobs")).toMatchObject(
      [0, 1, 2].map((shard) => ({ phase: "build", shard, status: "done" })),
    );
    expect(
      world.docs("clubs").filter(({ npc, manager }) => npc && manager.style && manager.preferredAge),
    ).toHaveLength(7);
    expect(new Set(world.docs("clubs").map(({ rating }) => Math.round(rating))).size).toBeGreaterThan(3);
    expect(codeOf(await world.operator.act("create", { name: "Again" }))).toBe("already-exists");
    await world.expectSound();
  });

  test("keeps founders waiting until it is built", async () => {
    const backend = new MemoryBackend();
    const [operator, user] = [
      (await backend.phone("operator")).footballWorld("w"),
      (await backend.phone()).footballWorld("w"),
    ];
    expect(codeOf(await user.act("foundClub", founding("Mill Lane")))).toBe("no-such-game");
    const [create] = await backend.holdEvents(
      () => void operator.act("create", { name: "Slow", npcClubs: 1 }),
    );
    await backend.holdEvents(() => backend.deliver(create));
    expect(codeOf(await user.act("foundClub", founding("Mill Lane")))).toBe("not-ready");
    await backend.fire("sweepFootball", backend.now() + 120_000);
    expect(codeOf(await user.act("foundClub", founding("Mill Lane")))).toBe("applied");
  });
});

test("every view fits the contract, and none holds a true potential or the seed", async () => {
  const settings = { npc: { searchChance: 1 }, league: true, calendar: shortSeason(4) };
  const world = await testWorld({ npcClubs: 4, seed: "top-secret", settings });
  const [stays, goes] = [await world.found("Mill Lane"), await world.found("Quay Street")];
  await world.bid(stays, "npc1-20", 10_000);
  await world.operator.act("issueRejoinCode", { clubId: stays.clubId });
  await world.operator.act("handToNpc", { clubId: goes.clubId });
  await world.driver.advance("week", 4);
  expect(
    footballWorldContract.root.schema.strict().safeParse(await world.driver.read()).error,
  ).toBeUndefined();
  for (const [name, { schema }] of Object.entries(footballWorldContract.views)) {
    expect(world.docs(name), name).not.toEqual([]);
    for (const data of world.docs(name)) expect(schema.parse(data)).toEqual(data);
    expect(JSON.stringify(world.docs(name))).not.toMatch(/"potential"|top-secret/);
  }
});
