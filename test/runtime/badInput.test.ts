import { setImmediate } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import type { Receipt } from "../../client/receipt.js";
import { LIMITS } from "../../functions/src/core/limits.js";
import { Conflict } from "../../functions/src/runtime/store.js";
import { WorldDriver } from "../../cli/football/driver.js";
import { MemoryBackend } from "../../testing/index.js";
import { scenarioWith } from "../flood/given.js";
import { openTableOn } from "../flood/room.js";
import { openTally, type tallyContract } from "../support/tally.js";

const nested = (depth) => (depth === 0 ? 1 : { inner: nested(depth - 1) });

describe("bad input is refused by name, and changes nothing", () => {
  test.each([
    ["ad", { amount: 1 }, "unknown-action", 'no action "ad" (did you mean "add"?)'],
    ["constructor", {}, "unknown-action", 'no action "constructor"'],
    ["add", { amount: "five" }, "malformed-action", 'amount: "five" is not'],
    ["add", { amount: 1, amont: 2 }, "malformed-action", 'unknown field "amont"'],
    ["add", [], "malformed-action", "[] is not an object"],
    ["add", { amount: 101 }, "too-much", "101 is too much"],
    ["add", { amount: "x".repeat(LIMITS.payloadBytes) }, "too-large", "the limit is 16,000"],
    ["add", nested(LIMITS.payloadDepth + 1), "too-large", "nested more than 12 deep"],
    ["create", { note: "x".repeat(LIMITS.createPayloadBytes) }, "too-large", "the limit is 200,000"],
    ["create", {}, "already-exists", "already been created"],
  ])("%s %#", async (type, payload, code, words) => {
    const { player, read } = await openTally();
    const { body, sequence } = read("/state/current");
    const receipt = await player.act(type as never, payload as never);
    expect(receipt).toMatchObject({
      status: "refused",
      refusal: { code, message: expect.stringContaining(words) },
    });
    expect(read("/state/current")).toMatchObject({ body, sequence });
  });

  test.each([
    [{ type: "add", payload: { amount: 1 } }, "uid"],
    [{ uid: "u", type: 7 }, "type must be text, not 7"],
    [{ uid: "u", type: "add", payload: { amount: NaN } }, "finite numbers"],
    [{ uid: "u", type: "add", payload: { amount: new Date(0) } }, "finite numbers"],
  ])("an admin's malformed document %j gets a receipt too", async (fields, words) => {
    const { backend, read } = await openTally();
    const data = { ...fields, status: "pending", createdAt: new Date(backend.now()) };
    await backend.store.commit([{ op: "create", path: "tallies/t/actions/a", data }]);
    await backend.idle();
    expect(read("/actions/a")).toMatchObject({
      status: "refused",
      refusal: { message: expect.stringContaining(words) },
    });
  });

  test("an action for a game that does not exist leaves only its receipt", async () => {
    const { backend } = await openTally();
    const nowhere = (await backend.phone()).game<typeof tallyContract>("tallies", "nowhere");
    expect(await nowhere.act("add", { amount: 1 })).toMatchObject({ refusal: { code: "no-such-game" } });
    expect(backend.store.everything().filter(({ path }) => path.includes("nowhere"))).toHaveLength(1);
  });

  test("a receipt expires after the retention period", async () => {
    const { backend, player } = await openTally();
    await player.act("add", { amount: 1 });
    const { settledAt, expiresAt } = backend.store.find({ collection: "tallies/t/actions" })[0]!.data;
    expect((Number(expiresAt) - Number(settledAt)) / 86_400_000).toBeCloseTo(LIMITS.retentionDays, 1);
  });
});

describe("no input is impossible to settle", () => {
  const send = (backend, game, id, fields) => {
    const data = {
      uid: "stranger",
      type: "join",
      status: "pending",
      createdAt: new Date(backend.now()),
      ...fields,
    };
    return backend.store.commit([{ op: "create", path: `tallies/${game}/actions/${id}`, data }]);
  };

  test.each([
    ["bytes", { payload: new Uint8Array(1_048_350) }],
    ["text", { payload: "x".repeat(1_048_350) }],
    ["booleans", { payload: Array(1_048_350).fill(true) }],
    ["a type", { type: "x".repeat(1_048_350) }],
    ["an unknown field", { more: "x".repeat(1_048_350) }],
  ])("a document filled with %s gives up its contents to its receipt", async (_, fields) => {
    const { backend, player, read } = await openTally();
    await send(backend, "t", "full", fields);
    expect(await player.act("add", { amount: 1 })).toMatchObject({ status: "applied" });
    expect(read("/actions/full")).toMatchObject({ status: "refused", uid: "stranger", payload: null });
    expect(JSON.stringify(read("/actions/full")).length).toBeLessThan(1000);
  });

  test("neither the sweep nor a step holds a backlog of large actions at once", async () => {
    const { backend } = await openTally();
    const payload = "x".repeat(900_000);
    await backend.holdEvents(() =>
      Promise.all(Array.from({ length: 12 }, (_, i) => send(backend, "none", i, { payload }))),
    );
    const query = vi.spyOn(backend.store, "query");
    await backend.fire("sweep");
    const held = (await Promise.all(query.mock.results.map(({ value }) => value))).map(
      (answer) => JSON.stringify(answer).length,
    );
    expect(held[0]).toBeLessThan(10_000);
    expect(Math.max(...held)).toBeLessThan(LIMITS.pageBytes + 1_048_576);
    expect(
      backend.store.find({ collection: "actions", group: true, where: [["status", "==", "pending"]] }),
    ).toEqual([]);
  });
});

describe("one broken input does not stop the rest", () => {
  test.each(["crash", "bloat"] as const)(
    "a %s is marked failed and logged; its neighbours count",
    async (type) => {
      const { backend, player, read } = await openTally();
      let receipts!: Promise<Receipt[]>;
      const events = await backend.holdEvents(() => {
        receipts = Promise.all([
          player.act("add", { amount: 1 }),
          player.act(type, {}),
          player.act("add", { amount: 2 }),
        ]);
      });
      await backend.deliver(events[0]!);
      expect(await receipts).toMatchObject([
        { status: "applied" },
        { status: "failed" },
        { status: "applied" },
      ]);
      expect(read().total).toBe(3);
      expect(backend.logs).toContainEqual(
        expect.objectContaining({ severity: "error", event: "input-failed" }),
      );
    },
  );

  test("a crash is not logged by a handler whose commit loses", async () => {
    const { backend, player } = await openTally();
    const [event] = await backend.holdEvents(() => void player.act("crash", {}));
    vi.spyOn(backend.store, "commit").mockRejectedValueOnce(new Conflict("another handler was first"));
    await backend.deliver(event!);
    expect(backend.logs.filter(({ event }) => event === "input-failed")).toHaveLength(1);
  });

  test("a failed stage end halts its own unit, visibly, until its host sends retry", async () => {
    const { backend, host, player, read, writeRound } = await openTally();
    await player.act("add", { amount: 13 });
    await writeRound(2);
    await backend.idle();
    expect(read()).toMatchObject({ round: 1, halted: { code: "halted" }, refusal: { code: "failed" } });
    expect(await player.act("add", { amount: 1 })).toMatchObject({ refusal: { code: "halted" } });
    expect(await player.retry()).toMatchObject({ refusal: { code: "not-allowed" } });
    expect(await host.retry()).toMatchObject({ status: "applied" });
    expect(read().halted).toBeUndefined();
    expect(await player.act("add", { amount: 1 })).toMatchObject({ status: "applied" });
  });

  test.each([
    [{ formatVersion: 2 }, "has formatVersion 2, and this release reads up to 1"],
    [{ body: "{" }, "its body is not JSON"],
    [{ body: "{}" }, "is damaged, or needs a migration: id"],
  ])("a state with %j is left untouched, and its sender is told", async (data, words) => {
    const { backend, player, read } = await openTally();
    await backend.store.commit([{ op: "update", path: "tallies/t/state/current", data }]);
    const before = backend.store.peek("tallies/t/state/current");
    let receipt;
    const [event] = await backend.holdEvents(() => void (receipt = player.act("add", { amount: 1 })));
    await backend.deliver(event!);
    // An instance of a newer release gets a minute to take the action.
    expect(read().halted === undefined).toBe("formatVersion" in data);
    await backend.fire("sweep", backend.now() + 60_000);
    expect([await Promise.resolve(receipt), read()]).toMatchObject([
      { refusal: { code: "unreadable" } },
      { halted: { code: "unreadable" } },
    ]);
    expect(backend.store.peek("tallies/t/state/current")).toEqual(before);
    expect(backend.logs[0]).toMatchObject({ error: expect.stringContaining(words) });
  });

  test("a host's dice at a table that cannot be read are answered, and count once it can", async () => {
    const backend = new MemoryBackend();
    const { table } = await openTableOn(backend, scenarioWith(), ["ann"]);
    const { path, data } = backend.store.peek(`${table.path}/state/current`)!;
    await backend.store.commit([{ op: "update", path, data: { body: "{" } }]);
    expect(await table.roll(1, { pluvial: 2, fluvial: 3 })).toMatchObject({
      refusal: { code: "unreadable", message: expect.stringContaining("counts once") },
    });
    await backend.store.commit([{ op: "set", path, data }]);
    await backend.fire("sweepFlood");
    expect(await table.view("groupRounds", 1).get()).toMatchObject({
      appliedDice: { pluvial: 2, fluvial: 3 },
      refusal: null,
    });
    expect(await table.root().get()).not.toHaveProperty("halted");
  });

  test("a move in a football world that cannot be read is answered", async () => {
    const backend = new MemoryBackend();
    const { operator, path } = await WorldDriver.create(backend, { name: "Damaged", npcClubs: 1 });
    await backend.store.commit([{ op: "update", path: `${path}/state/current`, data: { body: "{" } }]);
    expect(await operator.act("pause", {})).toMatchObject({ refusal: { code: "unreadable" } });
  });
});

describe("a player who floods a game", () => {
  async function flood(count, payload: any = { amount: 1 }) {
    const game = await openTally();
    let receipts!: Promise<Receipt[]>;
    const events = await game.backend.holdEvents(async () => {
      receipts = Promise.all(Array.from({ length: count }, () => game.player.act("add", payload)));
      await setImmediate();
      void game.host.act("add", { amount: 100 });
    });
    const commits: string[][] = [];
    game.backend.store.listen((changes) => commits.push(changes.map(({ path }) => path)));
    await game.backend.deliver(events[0]!);
    const hostsTurn = commits.findIndex((paths) => paths.includes(events.at(-1)!.path));
    return { ...game, receipts: await receipts, hostsTurn, commits };
  }

  test("is refused past the rate, and may play again in the next window", async () => {
    const { backend, player, receipts } = await flood(200);
    expect(receipts.filter(({ status }) => status === "applied")).toHaveLength(LIMITS.playerActionsPerWindow);
    expect(receipts.at(-1)).toMatchObject({ refusal: { code: "too-fast" } });
    backend.advance(LIMITS.rateWindowMs);
    expect(await player.act("add", { amount: 1 })).toMatchObject({ status: "applied" });
  });

  test("is set aside as soon for actions that cannot be read as for those that can", async () => {
    const [unreadable, readable] = [await flood(1500, nested(LIMITS.payloadDepth + 1)), await flood(1500)];
    expect(unreadable.hostsTurn).toBe(readable.hostsTurn);
  });

  test("holds up nobody else, and does not grow the state", async () => {
    const [small, large] = [await flood(600), await flood(1500)];
    expect(large.hostsTurn).toBe(small.hostsTurn);
    expect(large.hostsTurn).toBeLessThan(large.commits.length / 2);
    expect(large.read("/state/current").body).toBe(small.read("/state/current").body);
  });
});
