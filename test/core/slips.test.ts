// Slips that a newcomer makes in a game's rules. None may leak a secret, corrupt a state or leave a phone waiting.
import { expect, test } from "vitest";
import { z } from "zod";
import { Client, resultOf } from "../../client/common.js";
import { defineContract, defineGame, ok, refuser, unitOf } from "../../functions/src/core/index.js";
import { auditUnit, gameTriggers } from "../../functions/src/runtime/index.js";
import { MemoryBackend } from "../../testing/index.js";

const nothing = z.strictObject({});
const contractBy = (by: "host" | "anyone") =>
  defineContract({
    collection: "games",
    root: {
      audience: "members",
      schema: z.object({ n: z.int(), rounds: z.array(z.object({ n: z.int() })).optional() }),
    },
    actions: {
      create: { by, payload: nothing },
      add: { by: "player", payload: nothing, result: z.object({ n: z.int() }) },
      peek: { by: "player", payload: nothing },
    },
    refusals: { no: "No." },
  });
const refuse = refuser<{ no: string }>();
const state = z.object({ n: z.int(), secret: z.string() });
const SOUND = {
  state,
  seats: 2,
  open: () => ({ n: 0, secret: "swordfish" }),
  act: (game) => ok({ state: { ...game, n: game.n + 1 } }),
  views: ({ n }) => ({ "": { n } }),
};

async function play(slip: object, by: "host" | "anyone" = "host") {
  const contract = contractBy(by);
  let game = defineGame(contract, { ...SOUND, ...slip });
  const backend = new MemoryBackend({
    triggers: { game: gameTriggers("games/{id}", () => Promise.resolve(game)) },
  });
  const [creator, phone] = [await backend.phone("host"), await backend.phone()];
  const [host, player] = [creator, phone].map((client) => client.game<typeof contract>("games", "g"));
  const { joinCode } = await resultOf(host!.act("create", {}));
  await resultOf(phone.join(joinCode));
  return {
    backend,
    joinCode,
    host: host!,
    player: player!,
    seen: async () => JSON.stringify(await backend.readableBy(phone.uid)),
    audit: async () => (await auditUnit(backend.store, unitOf(game), "games/g")).difference,
    deploy: (rules: object) => {
      game = defineGame(contract, { ...SOUND, ...rules });
      backend.env.cache!.delete("games/g");
    },
  };
}

test("a secret that is spread into a view or a result, at any depth, reaches no phone", async () => {
  const { player, seen, audit } = await play({
    act: (game) => ok({ state: game, result: game }),
    views: (game) => ({ "": { ...game, rounds: [game] } }),
  });
  expect([await resultOf(player.act("add", {})), await resultOf(player.act("peek", {}))]).toEqual([
    { n: 0 },
    null,
  ]);
  expect(await player.root().get()).toMatchObject({ n: 0, rounds: [{ n: 0 }] });
  expect([(await seen()).includes("swordfish"), await audit()]).toEqual([false, null]);
});

test.each([
  ["in the place of a number", (game) => ({ "": { n: game } }), "does not fit the contract: n:"],
  [
    "in a view that is not declared",
    (game) => ({ "": { n: 1 }, "notes/all": game }),
    '"notes/all", which the contract does not declare',
  ],
  [
    "in another game's document",
    (game) => ({ "": { n: 1 }, "/footballWorlds/w": game }),
    "which the contract does not declare",
  ],
])("a secret %s fails its move, and the log says why", async (_, leak, cause) => {
  const { backend, player, seen } = await play({
    views: (game) => (game.n > 0 ? leak(game) : { "": { n: 0 } }),
  });
  expect(await player.act("add", {})).toMatchObject({ status: "failed" });
  expect(await seen()).not.toContain("swordfish");
  expect(backend.logs.at(-1)!.error).toContain(cause);
});

test.each([
  [z.set(z.string()), "z.set at game.extra, which JSON cannot hold. Use z.array"],
  [z.array(z.object({ at: z.date().nullable() })), "z.date at game.extra.at"],
  [z.record(z.string(), z.map(z.string(), z.int())), "z.map at game.extra"],
  [z.bigint(), "z.bigint"],
])("a state that could not be stored is refused when the game is defined: %#", (extra, cause) => {
  expect(() => defineGame(contractBy("host"), { ...SOUND, state: state.extend({ extra }) } as any)).toThrow(
    cause,
  );
});

test.each([
  [{ extra: new Set([1]) }, "game.extra would not survive"],
  [{ extra: [new Date(0)] }, "game.extra.0 would not survive"],
  [{ extra: Infinity }, "game.extra would not survive"],
  [{ forgotten: 1 }, "game.forgotten would not survive"],
])("a value that its schema cannot vouch for fails the move that makes it: %#", async (more, cause) => {
  const { backend, player, audit } = await play({
    state: state.extend({ extra: z.unknown().optional() }),
    act: (game, { type }) => ok({ state: type === "peek" ? { ...game, ...more } : game }),
  });
  expect([(await player.act("peek", {})).status, (await player.act("add", {})).status]).toEqual([
    "failed",
    "applied",
  ]);
  expect([backend.logs[0]!.error, await audit()]).toEqual([expect.stringContaining(cause), null]);
});

test("a change made in place counts if the move does, and not if it is refused or crashes", async () => {
  let ending;
  const { player, audit } = await play({
    act(game, _, room) {
      game.n++;
      if (ending) room.players.length = 0;
      return ending?.() ?? ok({ state: game });
    },
    views: (game) => ({ "": { n: game.n++ } }),
  });
  const statuses = [];
  for (ending of [() => refuse("no", "No."), () => JSON.parse("{"), undefined, undefined])
    statuses.push((await player.act("add", {})).status);
  expect(statuses).toEqual(["refused", "failed", "applied", "applied"]);
  expect([(await player.root().get())!.n, await audit()]).toEqual([2, null]);
});

test("a state that no longer fits tells the sender and the host, and goes on by itself once it is migrated", async () => {
  const { backend, host, player, deploy, seen, audit } = await play({});
  const stored = backend.store.peek("games/g/state/current");
  const changed = { state: state.extend({ secret: z.int() }), open: () => ({ n: 0, secret: 9 }) };
  deploy(changed);
  expect(await player.act("add", {})).toMatchObject({ status: "refused", refusal: { code: "unreadable" } });
  await host.root().until(({ halted }) => halted?.code === "unreadable");
  await backend.fire("game-sweep");
  expect(backend.logs[0]!.error).toContain("needs a migration: game.secret");
  expect([backend.store.peek("games/g/state/current"), (await seen()).includes("swordfish")]).toEqual([
    stored,
    false,
  ]);

  deploy({
    ...changed,
    format: { version: 2, migrations: { 1: (game) => ({ ...game, secret: game.secret.length }) } },
  });
  await backend.fire("game-sweep");
  expect(await host.root().get()).not.toHaveProperty("halted");
  expect([(await player.act("add", {})).status, await audit()]).toEqual(["applied", null]);
});

test.each(["sweep", "move"])(
  "a game without hosts that halted goes on at the first %s after its bug is fixed",
  async (prompt) => {
    const timed = (fire) => ({ timer: { dueAt: ({ n }) => (n === 1 ? 0 : undefined), fire } });
    const { backend, player, deploy } = await play(
      timed(() => JSON.parse("{")),
      "anyone",
    );
    await player.act("add", {});
    await player.root().until(({ halted }) => halted !== undefined);
    const games = () =>
      backend.store.everything().filter(({ path }) => !path.startsWith("roundkeeperUpgrades/"));
    const halted = games();
    await backend.fire("game-sweep");
    expect(games()).toEqual(halted);
    expect(await player.act("add", {})).toMatchObject({ refusal: { code: "halted" } });

    deploy(timed((game) => ({ state: { ...game, n: 10 } })));
    await (prompt === "sweep" ? backend.fire("game-sweep") : player.act("add", {}));
    expect(await player.root().get()).toEqual({ n: prompt === "sweep" ? 10 : 11, hosts: [] });
  },
);

test("a phone whose storage is full plays all the same", async () => {
  const { backend, joinCode } = await play({});
  const full = { getItem: () => null, setItem: () => JSON.parse("{") };
  const phone = new Client(backend.transport("latecomer"), full);
  const waiting: number[] = [];
  phone.outbox.watch((event) => waiting.push(event.waiting.length));
  expect(await phone.join(joinCode)).toMatchObject({ status: "applied" });
  expect([Math.max(...waiting), waiting.at(-1)]).toEqual([1, 0]);
});
