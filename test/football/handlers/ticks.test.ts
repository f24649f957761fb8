import { describe, expect, test } from "vitest";
import { recoverFitness } from "../../../functions/src/football/index.js";
import { winger } from "../clubs.js";
import { ANY_FEE, codeOf, NO_NPC_BIDS, testWorld } from "../testWorld.js";

const HOUR = 3_600_000;
const playerAt = (world, clubId: string, id: string) =>
  world.club(clubId).players.find((player) => player.id === id);
const report = (world, matchId: string, ...ids: string[]) =>
  world.operator.act("reportMatch", {
    matchId,
    players: ids.map((playerId) => ({ playerId, minutes: 150 })),
  });

/** Starts the next tick, and returns its first jobs' events undelivered. */
async function heldJobs(world) {
  const { nextTickAt } = await world.driver.read();
  return world.backend.holdEvents(() => world.backend.fire("onFootballTick", nextTickAt));
}

describe("a match report", () => {
  test("tires players of both clubs, who then recover slot by slot", async () => {
    const world = await testWorld({ settings: NO_NPC_BIDS });
    const { result } = await report(world, "m1", "npc1-9", "npc2-9");
    let { fitness } = playerAt(world, "npc1", "npc1-9");
    expect(result.players).toEqual([
      { playerId: "npc1-9", fitness },
      { playerId: "npc2-9", fitness: playerAt(world, "npc2", "npc2-9").fitness },
    ]);
    expect(fitness).toBeLessThan(70);
    for (const slot of [1, 2, 3, 1]) {
      expect((await world.driver.fireNextTick()).slot).toBe(slot);
      const player = playerAt(world, "npc1", "npc1-9");
      fitness = recoverFitness({ fitness, stamina: player.stamina }, slot);
      expect(player.fitness).toBe(fitness);
    }
    await world.expectSound();
  });

  test("counts once, and wholly or not at all", async () => {
    const world = await testWorld();
    expect(codeOf(await report(world, "m1", "npc1-9", "ghost"))).toBe("no-such-player");
    expect(codeOf(await report(world, "m1", "npc1-9", "npc1-9"))).toBe("malformed-action");
    expect(codeOf(await report({ operator: await world.newPhone() }, "m1", "npc1-9"))).toBe("not-allowed");
    expect(playerAt(world, "npc1", "npc1-9").fitness).toBe(99);
    const receipts = await world.race(
      () => report(world, "m1", "npc1-9"),
      () => report(world, "m1", "npc2-9"),
    );
    expect(receipts.map(codeOf).sort()).toEqual(["already-reported", "applied"]);
    await world.expectSound();
  });
});

describe("the clock", () => {
  /** A world's documents after `fire`, but for its own log and receipts, which record when events came. */
  async function documentsAfter(fire: (world, times: number[]) => Promise<unknown>) {
    const world = await testWorld({ npcClubs: 4, settings: { npc: { searchChance: 1 } } });
    await report(world, "m1", "npc1-9");
    const first = (await world.driver.read()).nextTickAt!;
    await fire(
      world,
      [0, 8, 16, 24].map((hours) => first + hours * HOUR),
    );
    const docs = world.store.everything().filter(({ path }) => !/\/(actions|jobs|log)\//.test(path));
    return Object.fromEntries(docs.map(({ path, data: { sequence, ...data } }) => [path, data]));
  }
  async function fireEach(world, times: number[]) {
    for (const time of times) await world.backend.fire("onFootballTick", time);
  }

  test("gives the same documents when events come twice, in reverse, or only the last, and when jobs run twice at once", async () => {
    const inOrder = await documentsAfter(fireEach);
    expect(inOrder["footballWorlds/w"]).toMatchObject({ settledTick: 4, date: { week: 2 } });
    expect(
      await documentsAfter((world, times) =>
        fireEach(
          world,
          times.flatMap((time) => [time, time]),
        ),
      ),
    ).toEqual(inOrder);
    expect(await documentsAfter((world, times) => fireEach(world, times.toReversed()))).toEqual(inOrder);
    const doubled = await documentsAfter(async ({ backend }, times) => {
      let events = await backend.holdEvents(() =>
        Promise.all([1, 2].map(() => backend.fire("onFootballTick", times[3]))),
      );
      while (events.length > 0)
        events = await backend.holdEvents(() =>
          Promise.all([...events, ...events].map((event) => backend.deliver(event))),
        );
    });
    expect(doubled).toEqual(inOrder);
  });

  test("gives the same clubs when an operator runs ahead, with fewer jobs", async () => {
    const plan = { settings: { calendar: { firstWeek: 50 } } };
    const [byTimer, byHand] = [await testWorld(plan), await testWorld(plan)];
    for (const world of [byTimer, byHand]) await report(world, "m1", "npc1-1", "npc2-9");
    for (let tick = 1; tick <= 13; tick++) await byTimer.driver.fireNextTick();
    await byHand.driver.advance("week", 4);
    for (const id of ["npc1", "npc2"]) expect(byHand.club(id)).toEqual(byTimer.club(id));
    expect(byHand.docs("ledger")).toEqual(expect.arrayContaining(byTimer.docs("ledger")));
    expect([byHand, byTimer].map((world) => world.docs("jobs").length)).toEqual([15, 23]);
    await byHand.expectSound();
  });

  test("starts a phase only when the one before has no job pending, and the sweep makes up for a lost one", async () => {
    const world = await testWorld({ npcClubs: 4, settings: { clubsPerShard: 2 } });
    const [first] = await heldJobs(world);
    await world.backend.deliver(first);
    expect(world.docs("jobs").filter(({ tick }) => tick === 1)).toMatchObject([
      { phase: "clubs", status: "done" },
      { phase: "clubs", status: "pending" },
    ]);
    // A young job may be running still, and twice the calls would not fit an instance.
    await world.backend.fire("sweepFootball");
    expect(await world.driver.read()).toMatchObject({ busy: true });
    await world.backend.fire("sweepFootball", world.backend.now() + 120_000);
    expect(await world.driver.read()).toMatchObject({ settledTick: 1, busy: false });
    await world.expectSound();
  });

  test("lets a player who moves from a ticked club to an unticked one recover once", async () => {
    const world = await testWorld({ npcClubs: 0, settings: { ...ANY_FEE, clubsPerShard: 1 } });
    const chairmen = [
      await world.found("Alpha Town"),
      await world.found("Beta Town"),
      await world.found("Gamma Town"),
    ];
    await world.driver.fireNextTick();
    const [seller, , buyer] = chairmen.sort((a, b) => world.club(a.clubId).spot - world.club(b.clubId).spot);
    const [{ id }, other] = [winger(world.club(seller.clubId)), winger(world.club(buyer.clubId))];
    await report(world, "m1", id, other.id);
    const offerId = await world.bid(buyer, id, 1_000_000);
    const tired = playerAt(world, seller.clubId, id);

    const jobs = await heldJobs(world);
    for (const job of jobs) if (world.club(seller.clubId).tick === 1) await world.backend.deliver(job);
    expect([seller, buyer].map(({ clubId }) => world.club(clubId).tick)).toEqual([2, 1]);
    await seller.phone.act("accept", { offerId });
    await Promise.all(jobs.map((job) => world.backend.deliver(job)));
    expect(playerAt(world, buyer.clubId, id).fitness).toBe(recoverFitness(tired, 2));
    await world.expectSound();
  });

  test("ages a player once when he is bought while the season's end is under way", async () => {
    const world = await testWorld({ npcClubs: 0, settings: { calendar: { firstWeek: 52 } } });
    const [buyer, seller] = [await world.found("Alpha Town"), await world.found("Beta Town")];
    const { id, age } = world
      .club(seller.clubId)
      .players.find((one) => one.age < 25 && one.contract.lastSeason > 1 && one.position === "CB")!;
    await world.driver.advance("slot", 3);
    const [job] = await heldJobs(world);
    expect(codeOf(await seller.phone.act("accept", { offerId: await world.bid(buyer, id, 1_000_000) }))).toBe(
      "applied",
    );
    await world.backend.deliver(job);
    expect(playerAt(world, buyer.clubId, id).age).toBe(age + 1);
    await world.expectSound();
  });

  test("writes a tired NPC club once in a recovery slot, and a rested one not at all", async () => {
    const world = await testWorld({ settings: NO_NPC_BIDS });
    await world.driver.fireNextTick();
    await report(world, "m1", "npc1-9");
    const written: string[] = [];
    world.store.listen((changes) => written.push(...changes.map(({ path }) => path)));
    await world.driver.fireNextTick();
    expect(written.filter((path) => path.includes("npc"))).toEqual([world.statePath("npc1")]);
  });

  test("reaches every club of a shard that is larger than a page", async () => {
    const world = await testWorld({
      npcClubs: 52,
      settings: { clubsPerShard: 100, calendar: { firstWeek: 15 } },
    });
    expect((await world.driver.fireNextTick()).clubs).toBe(52);
    expect(world.docs("ledger").filter(({ number }) => number === 2)).toHaveLength(52);
  });
});
