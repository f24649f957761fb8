import { setImmediate } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { auditUnit, Conflict, outageWrites } from "../../functions/src/runtime/index.js";
import { unitOf } from "../../functions/src/core/referee.js";
import { openTally, tally, type tallyContract } from "../support/tally.js";

const oneTo = (n) => Array.from({ length: n }, (_, i) => i + 1);

describe("every input counts exactly once", () => {
  test("an event that is delivered twice finds nothing to do", async () => {
    const { backend, player, read } = await openTally();
    const [event] = await backend.holdEvents(() => void player.act("add", { amount: 5 }));
    await backend.deliver(event!);
    await backend.idle();
    const after = backend.store.everything();
    await backend.deliver(event!);
    expect(backend.store.everything()).toEqual(after);
    expect(read().total).toBe(5);
  });

  test("events that arrive in reverse are applied in the order they were written", async () => {
    const { backend, player, read } = await openTally();
    const events = await backend.holdEvents(() =>
      oneTo(5).forEach((amount) => void player.act("add", { amount })),
    );
    for (const event of events.reverse()) await backend.deliver(event);
    expect(read("/rounds/1").recent).toEqual([1, 2, 3, 4, 5]);
  });

  test("a lost event is made up by the next one", async () => {
    const { backend, player, read } = await openTally();
    await backend.holdEvents(() => void player.act("add", { amount: 1 }));
    await player.act("add", { amount: 2 });
    expect(read("/rounds/1").recent).toEqual([1, 2]);
  });

  test("the sweep makes up for a lost action event and a lost field event", async () => {
    const { backend, player, read, writeRound } = await openTally();
    await backend.holdEvents(() => void player.act("add", { amount: 1 }));
    await backend.fire("sweep");
    expect(read().total).toBe(1);
    await backend.holdEvents(() => writeRound(2));
    await backend.fire("sweep");
    expect(read("/rounds/2")).toEqual({ recent: [] });
  });

  test("the sweep leaves another app's actions as they are", async () => {
    const { backend } = await openTally();
    const data = { status: "postponed", createdAt: new Date(0) };
    await backend.store.commit([{ op: "create", path: "orders/o/actions/a", data }]);
    await backend.fire("sweep");
    expect(backend.store.peek("orders/o/actions/a")?.data).toEqual(data);
  });

  test("a handler whose action is settled does not sleep behind a later burst", async () => {
    const { backend, player } = await openTally();
    const burst = () =>
      backend.holdEvents(() => oneTo(5).forEach((amount) => void player.act("add", { amount })));
    const [first, ...leftOver] = await burst();
    await backend.deliver(first!);
    await burst();
    const pause = vi.spyOn(backend.env, "pause");
    for (const event of leftOver) await backend.deliver(event);
    expect(pause).not.toHaveBeenCalled();
  });

  test("a handler that stays crowded leaves its action to the sweep, and does not throw", async () => {
    const { backend, player, read } = await openTally();
    const [event] = await backend.holdEvents(() => void player.act("add", { amount: 1 }));
    const commit = vi.spyOn(backend.env.store, "commit").mockRejectedValue(new Conflict("beaten"));
    await backend.deliver(event!);
    expect(backend.logs.map(({ event }) => event)).toEqual(["left-to-sweep"]);
    commit.mockRestore();
    await backend.fire("sweep");
    expect(read().total).toBe(1);
  });

  test("100 handlers at once apply 100 actions in a few commits", async () => {
    const { backend, player, read } = await openTally();
    const events = await backend.holdEvents(() =>
      oneTo(100).forEach((amount) => void player.act("add", { amount })),
    );
    await Promise.all(events.map((event) => backend.deliver(event)));
    expect(read().total).toBe(5050);
    expect(read("/state/current").sequence).toBeLessThanOrEqual(4);
    expect(backend.logs).toEqual([]);
    expect(await auditUnit(backend.store, unitOf(tally), "tallies/t")).toMatchObject({
      inputs: 101,
      difference: null,
    });
  });

  test("a commit that succeeds but reports a fault is not applied again", async () => {
    const { backend, player, read } = await openTally();
    const [event] = await backend.holdEvents(() => void player.act("add", { amount: 5 }));
    const commit = backend.store.commit.bind(backend.store);
    vi.spyOn(backend.store, "commit").mockImplementationOnce(async (writes) => {
      await commit(writes);
      throw new Error("deadline exceeded");
    });
    await backend.deliver(event!);
    await backend.deliver(event!);
    expect(read().total).toBe(5);
  });

  test("a passing fault leaves the input pending, and throws so that the event comes again", async () => {
    const { backend, player, read } = await openTally();
    const [event] = await backend.holdEvents(() => void player.act("add", { amount: 5 }));
    vi.spyOn(backend.store, "commit").mockRejectedValueOnce(new Error("unavailable"));
    await backend.deliver(event!);
    expect(backend.logs).toMatchObject([{ event: "handler-threw", error: "unavailable" }]);
    expect(backend.store.peek(event!.path)?.data.status).toBe("pending");
    await backend.deliver(event!);
    expect(read().total).toBe(5);
  });

  test("an instance's copy of the state saves its read, and a stale one does no harm", async () => {
    const { backend, player, read } = await openTally();
    const cache = backend.env.cache!;
    await player.act("add", { amount: 0 });
    await backend.idle();
    const stale = cache.get("tallies/t")!;
    const get = vi.spyOn(backend.store, "get");
    await player.act("add", { amount: 1 });
    await backend.idle();
    expect(get.mock.calls[0]).toEqual([["tallies/t"]]);
    cache.set("tallies/t", stale);
    await player.act("add", { amount: 2 });
    expect(read("/rounds/1").recent).toEqual([0, 1, 2]);
  });

  test("a host's write is settled by one commit, though its function's copy predates the moves", async () => {
    const { backend, player, read, writeRound } = await openTally();
    const cache = backend.env.cache!;
    const keep = vi.spyOn(cache, "set");
    for (const amount of [0, 1]) await player.act("add", { amount });
    await backend.idle();
    const [event] = await backend.holdEvents(() => writeRound(2));
    cache.set(...keep.mock.calls[0]!);
    const commit = vi.spyOn(backend.store, "commit");
    await backend.deliver(event!);
    expect(read()).toMatchObject({ round: 2, total: 1, refusal: null });
    expect(commit).toHaveBeenCalledOnce();
  });

  test("a message reaches another unit once, and no phone can send one", async () => {
    const { backend, player, read } = await openTally();
    const other = (await backend.phone("host")).game<typeof tallyContract>("tallies", "u");
    await other.act("create", {});
    await player.act("give", { to: "tallies/u", amount: 7 });
    await backend.fire("sweep");
    expect([read().total, (await other.root().get())?.total]).toEqual([-7, 7]);
    expect(await other.act("receive", { amount: 7 })).toMatchObject({ refusal: { code: "not-allowed" } });
  });
});

describe("a host's field and a deadline take their place among the actions", () => {
  test("moves written before the host's write count in the old round, and later ones in the new", async () => {
    const { backend, player, read, writeRound } = await openTally();
    const events = await backend.holdEvents(async () => {
      oneTo(5).forEach((amount) => void player.act("add", { amount }));
      await setImmediate();
      await writeRound(2);
      void player.act("add", { amount: 6 });
    });
    await backend.deliver(events.at(-1)!);
    expect([read("/rounds/1").recent, read("/rounds/2").recent]).toEqual([[1, 2, 3, 4, 5], [6]]);
  });

  test("a move written before the deadline counts, however late its trigger runs", async () => {
    const { backend, player, read } = await openTally({ endsInMs: 1000 });
    const events = await backend.holdEvents(async () => {
      void player.act("add", { amount: 1 });
      await setImmediate();
      backend.advance(5000);
      void player.act("add", { amount: 2 });
    });
    await backend.deliver(events.at(-1)!);
    expect([read("/rounds/1").recent, read("/rounds/2").recent]).toEqual([[1], [2]]);
  });

  test("a deadline fires at its time, with no phone and no sweep", async () => {
    const { backend, read } = await openTally({ endsInMs: 5000 });
    backend.advance(4900);
    await backend.idle();
    expect(read().round).toBe(1);
    backend.advance(100);
    await backend.idle();
    expect(read().round).toBe(2);
  });

  test("an outage gives back its time, and a move from before it still counts", async () => {
    const { backend, player, read } = await openTally({ endsInMs: 5000 });
    await backend.holdEvents(async () => {
      void player.act("add", { amount: 1 });
      await setImmediate();
      const stoppedAt = backend.now();
      backend.advance(3_600_000);
      const states = backend.store.find({ collection: "state", group: true });
      await backend.store.commit(outageWrites(states, stoppedAt, backend.now()));
    });
    await backend.fire("sweep");
    expect(read()).toMatchObject({ round: 1, total: 1 });
    await backend.fire("sweep", backend.now() + 5000);
    expect(read().round).toBe(2);
  });

  test("the sweep ends a round whose alarm was lost, and not before its time", async () => {
    const { backend, read } = await openTally({ endsInMs: 90_000, losesAlarms: true });
    await backend.fire("sweep", backend.now() + 60_000);
    expect(read().round).toBe(1);
    await backend.fire("sweep", backend.now() + 60_000);
    expect(read().round).toBe(2);
  });

  test.each([7, "two", null, { deep: [1] }])(
    "a refused field value, %j, is put back with the cause",
    async (value) => {
      const { backend, read, writeRound } = await openTally();
      await writeRound(value);
      await backend.idle();
      expect(read()).toMatchObject({ round: 1, refusal: { code: "wrong-round" } });
      await writeRound(2);
      await backend.idle();
      expect(read()).toMatchObject({ round: 2, refusal: null });
    },
  );
});
