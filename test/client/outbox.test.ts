import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { LIMITS } from "../../functions/src/core/index.js";
import { Client, PermissionDenied, RefusedError, resultOf, type Transport } from "../../client/index.js";
import { openTally, type tallyContract } from "../support/tally.js";

const never = () => new Promise<never>(() => {});

async function phoneWithStorage() {
  const game = await openTally();
  const stored = new Map<string, string>();
  const storage = {
    getItem: (key) => Promise.resolve(stored.get(key) ?? null),
    setItem: (key, value) => Promise.resolve(void stored.set(key, value)),
  };
  const start = (line: Partial<Transport> = {}, uid = "phone") => {
    const client = new Client({ ...game.backend.transport(uid), ...line }, storage);
    return { client, tally: client.game<typeof tallyContract>("tallies", "t") };
  };
  return { ...game, stored, start };
}

test("a move made offline is sent after a restart, in order", async () => {
  const { start, read } = await phoneWithStorage();
  const offline = start({ create: never });
  for (const amount of [1, 2]) void offline.tally.act("add", { amount });
  await setImmediate();
  expect(await start().client.outbox.resumed).toMatchObject([{ status: "applied" }, { status: "applied" }]);
  expect(read("/rounds/1").recent).toEqual([1, 2]);
  expect(await start().client.outbox.resumed).toEqual([]);
});

test("a move that arrived, but whose receipt did not, counts once after a restart", async () => {
  const { start, read, backend } = await phoneWithStorage();
  void start({ watch: () => () => {} }).tally.act("add", { amount: 5 });
  await backend.idle();
  expect(await start().client.outbox.resumed).toEqual([{ status: "applied", result: { round: 1 } }]);
  expect(read().total).toBe(5);
});

test("a move whose receipt may have been deleted since is not sent again", async () => {
  const { start, stored, read } = await phoneWithStorage();
  const queuedAt = Date.now() - (LIMITS.retentionDays - 1) * 86_400_000;
  const old = { path: "tallies/t/actions/old", type: "add", payload: { amount: 5 }, queuedAt };
  stored.set("roundkeeper-outbox:phone", JSON.stringify([old]));
  expect(await start().client.outbox.resumed).toMatchObject([{ refusal: { code: "expired" } }]);
  expect(read().total).toBe(0);
});

test("one user's moves are never resent as another's", async () => {
  const { start } = await phoneWithStorage();
  void start({ create: never }).tally.act("add", { amount: 5 });
  await setImmediate();
  expect(await start({}, "another").client.outbox.resumed).toEqual([]);
});

test("a write that the rules deny resolves as a refusal, and is not kept", async () => {
  const { start } = await phoneWithStorage();
  const { tally } = start({ create: () => Promise.reject(new PermissionDenied()) });
  await expect(resultOf(tally.act("add", { amount: 1 }))).rejects.toThrow(RefusedError);
  expect(await start().client.outbox.resumed).toEqual([]);
});

test("an app hears what is waiting, and then its receipt", async () => {
  const { client, tally } = (await phoneWithStorage()).start();
  await client.outbox.resumed;
  const heard: unknown[] = [];
  client.outbox.watch(({ waiting, settled }) => heard.push([waiting.length, settled?.receipt.status]));
  await tally.act("add", { amount: 101 });
  expect(heard).toEqual([
    [0, undefined],
    [1, undefined],
    [0, "refused"],
  ]);
});

test.each(["{", "7", "[null, 7, {}]"])(
  "damaged storage, %s, does not keep a phone from playing",
  async (text) => {
    const { start, stored } = await phoneWithStorage();
    stored.set("roundkeeper-outbox:phone", text);
    const { client, tally } = start();
    expect(await client.outbox.resumed).toEqual([]);
    expect(await tally.act("add", { amount: 1 })).toMatchObject({ status: "applied" });
  },
);

test("an id or a code cannot reach into another path", async () => {
  const { client } = (await phoneWithStorage()).start();
  expect(() => client.floodTable("a/state/current")).toThrow("cannot be an id");
  expect(await client.join("../tallies/t")).toMatchObject({ refusal: { code: "wrong-code" } });
});
