// A game with hosts. examples/duel covers one that players create.
import { expect, test } from "vitest";
import { z } from "zod";
import { PermissionDenied, resultOf } from "../../client/index.js";
import { game as commons } from "../../examples/commons/rules.js";
import { defineContract, defineGame, ok, unitOf } from "../../functions/src/core/index.js";
import { auditUnit, gameTriggers } from "../../functions/src/runtime/index.js";
import { MemoryBackend } from "../../testing/index.js";

const nothing = z.strictObject({});
const contract = defineContract({
  collection: "polls",
  root: { audience: "members", schema: z.object({ votes: z.int() }) },
  views: { ballots: { id: "{seat}", audience: "owner", schema: z.object({ seat: z.string() }) } },
  actions: {
    create: { by: "host", payload: nothing },
    vote: { by: "player", payload: nothing },
    reset: { by: "host", payload: nothing },
  },
});
const game = defineGame(contract, {
  state: z.int(),
  seats: 2,
  open: () => 0,
  act: (votes, { type }) => ok({ state: type === "vote" ? votes + 1 : 0 }),
  views: (votes, { players }) => ({
    "": { votes },
    ...Object.fromEntries(players.map(({ seat }) => [`ballots/${seat}`, { seat }])),
  }),
});

const verdict = async (receipt) => (await receipt).refusal?.code ?? "applied";

async function openPoll() {
  const backend = new MemoryBackend({
    triggers: { poll: gameTriggers("polls/{id}", () => Promise.resolve(game)) },
  });
  const phone = async (role?: "host") => (await backend.phone(role)).game<typeof contract>("polls", "p");
  const [host, ann] = [await phone("host"), await phone()];
  const codes = await resultOf(host.act("create", {}));
  await resultOf(ann.act("join", { code: codes.joinCode, name: "Ann" }));
  return { backend, phone, host, ann, ...codes };
}

test("each action is taken only from the sender that the contract names", async () => {
  const { phone, host, ann } = await openPoll();
  const tries = [host, ann, await phone()].flatMap((own) => [own.act("vote", {}), own.act("reset", {})]);
  expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([
    ...["refused", "applied"],
    ...["applied", "refused"],
    ...["refused", "refused"],
  ]);
});

test("seats run out, and one that is left comes free under a new id", async () => {
  const { phone, ann, joinCode: code } = await openPoll();
  const [bob, cas] = [await phone(), await phone()];
  await resultOf(bob.act("join", { code }));
  expect(await verdict(cas.act("join", { code }))).toBe("full");
  await resultOf(ann.act("leave", {}));
  expect(await resultOf(cas.act("join", { code }))).toEqual({ role: "player", seat: "p3" });
  await expect(cas.view("ballots", "p1").get()).rejects.toThrow(PermissionDenied);
});

test("a removed player can neither read on nor come back with the old code", async () => {
  const { host, ann, joinCode } = await openPoll();
  await resultOf(host.act("removePlayer", { seat: "p1" }));
  await expect(ann.root().get()).rejects.toThrow(PermissionDenied);
  expect(await verdict(ann.act("join", { code: joinCode }))).toBe("wrong-code");
});

test("the host code admits hosts until it is changed", async () => {
  const { phone, host, hostCode } = await openPoll();
  const join = async () => (await phone("host")).act("join", { code: hostCode! });
  expect(await resultOf(join())).toMatchObject({ role: "host" });
  await resultOf(host.act("changeCode", { code: "hostCode" }));
  expect(await verdict(join())).toBe("wrong-code");
});

test("a host deletes the game, and a move that was on its way is answered", async () => {
  const { backend, host, ann } = await openPoll();
  expect(await verdict(ann.delete())).toBe("not-allowed");
  let receipts: Promise<string>[] = [];
  const events = await backend.holdEvents(
    () => void (receipts = [host.delete(), ann.act("vote", {})].map(verdict)),
  );
  await backend.deliver(events[0]!);
  expect(await Promise.all(receipts)).toEqual(["applied", "no-such-game"]);
  expect(backend.store.everything().map(({ data }) => data.type)).toEqual(["delete"]);
});

test("a rejoin code moves a seat once, and shows only to hosts", async () => {
  const { backend, phone, host, ann, joinCode } = await openPoll();
  const [bob, newPhone, latecomer] = [await phone(), await phone(), await phone()];
  await resultOf(bob.act("join", { code: joinCode }));
  const { code } = await resultOf(host.act("issueRejoinCode", { seat: "p1" }));
  expect(JSON.stringify(await bob.view("roster", "current").get())).not.toContain(code);
  expect(backend.store.peek(`joinCodes/${code}`)?.data).toMatchObject({ opens: "rejoin", seatName: "Ann" });
  expect(await verdict(bob.act("join", { code }))).toBe("already-seated");
  expect(await resultOf(newPhone.act("join", { code }))).toEqual({ role: "player", seat: "p1" });
  await expect(ann.view("ballots", "p1").get()).rejects.toThrow(PermissionDenied);
  expect(await verdict(latecomer.act("join", { code }))).toBe("wrong-code");
  expect(await verdict(host.act("issueRejoinCode", { seat: "p9" }))).toBe("no-such-seat");
  expect(await verdict(host.act("seatBot", {}))).toBe("no-bots");
});

async function openCommons() {
  const backend = new MemoryBackend({
    triggers: { commons: gameTriggers("commons/{id}", () => Promise.resolve(commons)) },
    msPerWrite: 0,
  });
  const phone = async (role?) => (await backend.phone(role)).game<typeof commons.contract>("commons", "c");
  const [host, ann] = [await phone("host"), await phone()];
  await ann.act("join", { code: (await resultOf(host.act("create", { rounds: 4, seconds: 60 }))).joinCode });
  await host.act("seatBot", {});
  await host.act("start", {});
  return { backend, phone, host, ann };
}

test("a pause stops the players and the clock, and gives the time back", async () => {
  const { backend, host, ann } = await openCommons();
  const before = (await ann.root().get())!;
  await host.act("pause", {});
  backend.advance(3_600_000);
  expect(await verdict(ann.act("give", { round: 1, tokens: 1 }))).toBe("paused");
  expect(await ann.view("roster", "current").get()).toMatchObject({ paused: true });
  await Promise.all([host.act("resume", {}), host.act("resume", {})]);
  expect(await ann.root().get()).toEqual({
    ...before,
    endsAt: new Date(before.endsAt!.getTime() + 3_600_000),
  });
});

test("who lets a deadline pass is away until their next move, and a bot can have their seat", async () => {
  const { backend, host, ann } = await openCommons();
  const seats = async () => (await host.view("roster", "current").get())!.players;
  backend.advance(60_001);
  await backend.idle();
  expect(await seats()).toEqual([
    { seat: "p1", name: null, away: true },
    { seat: "p2", name: null, isBot: true },
  ]);
  await ann.act("give", { round: 2, tokens: 0 });
  expect((await seats())[0]).not.toHaveProperty("away");

  await host.act("seatBot", { seat: "p1" });
  await expect(ann.root().get()).rejects.toThrow(PermissionDenied);
  // Two bots play the last rounds out at once, and no round's views are skipped.
  expect((await host.views("earnings").get()).filter(({ data }) => data.earned !== null)).toHaveLength(8);
  expect(await auditUnit(backend.store, unitOf(commons), "commons/c")).toMatchObject({ difference: null });
});

test("a game's own action of the same name takes the place of the engine's", async () => {
  const own = defineContract({
    collection: "polls",
    root: contract.root,
    actions: { create: contract.actions.create, pause: { by: "host", payload: nothing } },
  });
  const rules = defineGame(own, {
    state: z.int(),
    seats: 1,
    open: () => 0,
    act: (n) => ok({ state: n + 1 }),
    views: (votes) => ({ "": { votes } }),
  });
  const backend = new MemoryBackend({
    triggers: { poll: gameTriggers("polls/{id}", () => Promise.resolve(rules)) },
  });
  const host = (await backend.phone("host")).game<typeof own>("polls");
  await host.act("create", {});
  await host.act("pause", {});
  expect(await host.root().get()).toMatchObject({ votes: 1 });
});
