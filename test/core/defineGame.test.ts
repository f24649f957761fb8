// A game with hosts. examples/duel covers one that players create.
import { expect, test } from "vitest";
import { z } from "zod";
import { PermissionDenied, resultOf } from "../../client/index.js";
import { defineContract, defineGame, ok } from "../../functions/src/core/index.js";
import { gameTriggers } from "../../functions/src/runtime/index.js";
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
