// The fixtures are what released versions stored. They are never edited or regenerated.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MemoryBackend } from "../../testing/index.js";
import { games } from "../../cli/games.js";
import { packageFile } from "../../cli/packageFiles.js";
import { Client, resultOf } from "../../client/index.js";
import { brokenGuarantees } from "../../testing/faults/guarantees.js";

const fixture = (version, game) => packageFile("test", "formats", `v${version}`, `${game}.jsonl`);
const versionsOf = (game) =>
  readdirSync(packageFile("test", "formats"))
    .map((name) => Number(name.slice(1)))
    .filter((version) => existsSync(fixture(version, game)));

async function open(version, game, change = (data) => data) {
  const revive = (_, value) => (value?.$timestamp ? new Date(value.$timestamp) : value);
  const lines = readFileSync(fixture(version, game), "utf8").trim().split("\n");
  const docs = lines.map((line) => JSON.parse(line, revive));
  const waiting = docs.find(({ data }) => data.status === "pending");
  const backend = new MemoryBackend({ startAt: waiting.data.createdAt.getTime() + 1000 });
  await backend.holdEvents(() =>
    backend.store.commit(docs.map(({ path, data }) => ({ op: "set", path, data: change(data) }))),
  );
  const stored = backend.store.everything();
  await backend.fire(`sweep${game[0].toUpperCase()}${game.slice(1)}`);
  const [, id] = waiting.path.split("/");
  return { backend, id, stored, waiting, phone: (uid) => new Client(backend.transport(uid)) };
}

const PLAY_ON = {
  async flood({ phone, id }) {
    const table = phone("host1").floodTable(id);
    await resultOf(table.roll(2, { pluvial: 1, fluvial: 7 }));
    await resultOf(table.act("nextRound", { round: 2 }));
    // The sandbags of round 1 hold the river.
    expect(await table.view("playerRounds", "2_t1p1").get()).toMatchObject({
      house: "U04",
      costFluvialDamage: 0,
    });
    expect((await table.view("houseGroups", "U04").get()).lastRoundCommFluvial).toBe(2);
  },
  async market({ phone, id, waiting }) {
    const consumer = phone(waiting.data.uid);
    const [brandId] = waiting.data.payload.brandIds;
    await resultOf(consumer.market(id).act("feedback", { round: 1, items: [{ brandId, challenge: true }] }));
    const scoreOf = async (view, key) =>
      (
        await phone("host1")
          .market(id)
          .view(view, key)
          .until((v) => v.score !== null)
      ).score;
    expect([await scoreOf("consumerRounds", "1_c1"), await scoreOf("producerRounds", "1_p1")]).toEqual([
      3, -1,
    ]);
  },
  async football({ backend, phone, id, waiting }) {
    const world = phone("operator1").footballWorld(id);
    const fitness = async () => {
      const players = (await world.views("squads").get()).flatMap(({ data }) => data.players);
      return players.find((player) => player.id === waiting.data.payload.players[0].playerId).fitness;
    };
    const tired = await fitness();
    await resultOf(world.act("advance", { by: "week" }));
    await backend.idle();
    expect(await fitness()).toBeGreaterThan(tired);
    expect((await world.views("offers").get()).map(({ data }) => data.status)).toContain("rejected");
  },
};

describe.each(games)("$name", ({ name, units }) => {
  const newest = Math.max(...units.map(({ type }) => type.format.version));

  test("every format version has a frozen fixture", () => {
    expect(versionsOf(name)).toEqual(Array.from({ length: newest }, (_, i) => i + 1));
  });

  test.each(versionsOf(name))("a game stored in format %d opens, plays on and replays", async (version) => {
    const game = await open(version, name);
    expect(game.backend.store.peek(game.waiting.path)?.data.status).toBe("applied");
    await PLAY_ON[name](game);
    await game.backend.idle();
    expect(await brokenGuarantees(game.backend.store, units)).toEqual([]);
    expect(game.backend.logs).toEqual([]);
  });

  test("a game from a newer release is left untouched, with a clear error", async () => {
    const fromTheFuture = (data) => ("formatVersion" in data ? { ...data, formatVersion: newest + 1 } : data);
    const { backend, stored } = await open(newest, name, fromTheFuture);
    expect(backend.store.everything()).toEqual(stored);
    expect(backend.logs[0]?.error).toContain(`formatVersion ${newest + 1}, and this release reads up to`);
  });
});
