// The fixtures are what released versions stored. They are never edited or regenerated.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { MemoryBackend } from "../../testing/index.js";
import { games } from "../../cli/games.js";
import { packageFile } from "../../cli/packageFiles.js";
import { Client, resultOf } from "../../client/index.js";
import { brokenGuarantees } from "../../testing/faults/guarantees.js";
import { isOutdated } from "../../functions/src/runtime/index.js";
import { scratchFolder } from "../support/cli.js";
import { readerOn } from "../support/reader.js";

const here = (...names) => packageFile("test", "formats", ...names);
const gunzipped = (name) => gunzipSync(readFileSync(here("secondRelease", name))).toString();

/** The second release stored football in format 1, with more fields. exports.json has the CSV files that it wrote. */
const fixturesOf = (game) => [
  ...readdirSync(here()).filter((folder) => existsSync(here(folder, `${game}.jsonl`))),
  ...(game === "football" ? ["secondRelease"] : []),
];
const RELEASED_EXPORTS = JSON.parse(gunzipped("exports.json.gz"));

async function open(folder, game, change = (data) => data, { withMove = true } = {}) {
  const revive = (_, value) => (value?.$timestamp ? new Date(value.$timestamp) : value);
  const text =
    folder === "secondRelease"
      ? gunzipped(`${game}.jsonl.gz`)
      : readFileSync(here(folder, `${game}.jsonl`), "utf8");
  const docs = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line, revive));
  const waiting = docs.find(({ data }) => data.status === "pending");
  const backend = new MemoryBackend({ startAt: waiting.data.createdAt.getTime() + 1000 });
  const kept = docs.filter((doc) => withMove || doc !== waiting);
  await backend.holdEvents(() =>
    backend.store.commit(kept.map(({ path, data }) => ({ op: "set", path, data: change(data) }))),
  );
  const [, id] = waiting.path.split("/");
  const sweep = () => backend.fire(`sweep${game[0].toUpperCase()}${game.slice(1)}`);
  return { backend, id, waiting, sweep, phone: (uid) => new Client(backend.transport(uid)) };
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

describe.each(games)("$name", ({ name, units, contracts, export: write }) => {
  const newest = Math.max(...units.map(({ type }) => type.format.version));
  const released = fixturesOf(name).filter((folder) => `${folder}/${name}` in RELEASED_EXPORTS);

  test("today's format has a frozen fixture, and so has each release", () => {
    expect([fixturesOf(name), released.length]).toEqual([expect.arrayContaining([`v${newest}`]), 2]);
  });

  test.each(fixturesOf(name))("a game stored as in %s opens, plays on and replays", async (folder) => {
    const game = await open(folder, name);
    await game.sweep();
    expect(game.backend.store.peek(game.waiting.path)?.data.status).toBe("applied");
    await PLAY_ON[name](game);
    await game.backend.idle();
    expect(await brokenGuarantees(game.backend.store, units)).toEqual([]);
    expect(game.backend.logs).toEqual([]);
  });

  test.each(released)(
    "a game stored as in %s exports the same cells, before its upgrade and after",
    async (folder) => {
      const { backend, sweep } = await open(folder, name, undefined, { withMove: false });
      const { path, files } = RELEASED_EXPORTS[`${folder}/${name}`];
      async function exported() {
        const out = scratchFolder();
        await write(readerOn(backend.store), path, out);
        return Object.fromEntries(
          Object.keys(files).map((file) => [file, readFileSync(`${out}/${file}`, "utf8")]),
        );
      }
      const stored = backend.store.everything();
      expect([await exported(), backend.store.everything()]).toEqual([files, stored]);
      await sweep();
      expect(await exported()).toEqual(files);
    },
  );

  test.each(released)(
    "the sweep alone brings every state and view of %s to today's shape, once",
    async (folder) => {
      const { backend, sweep } = await open(folder, name, undefined, { withMove: false });
      await sweep();
      const upgraded = backend.store.everything();
      const states = units.flatMap(({ path, type }) =>
        upgraded
          .filter((doc) => doc.id === "current" && path.test(doc.path.replace(/\/state\/current$/, "")))
          .map((doc) => isOutdated(type, doc)),
      );
      expect(new Set(states)).toEqual(new Set([false]));
      for (const { path, data } of upgraded) {
        const [collection, , view, , deeper] = path.split("/");
        const contract = contracts.find((one) => one.collection === collection);
        const schema = deeper ? undefined : (view ? contract?.views[view] : contract?.root)?.schema;
        expect(schema?.safeParse(data).error?.issues ?? [], path).toEqual([]);
      }
      await sweep();
      expect([backend.store.everything(), backend.logs]).toEqual([upgraded, []]);
    },
  );

  test("a game from a newer release is left untouched, with a clear error", async () => {
    const fromTheFuture = (data) => ("formatVersion" in data ? { ...data, formatVersion: newest + 1 } : data);
    const { backend, sweep } = await open(`v${newest}`, name, fromTheFuture);
    const stored = backend.store.everything();
    await sweep();
    expect(backend.store.everything().filter(({ path }) => !path.startsWith("roundkeeperUpgrades/"))).toEqual(
      stored,
    );
    expect(backend.logs[0]?.error).toContain(`formatVersion ${newest + 1}, and this release reads up to`);
  });
});

test("a game that an old instance creates during a deploy is upgraded ten minutes later", async () => {
  const { backend, sweep, waiting } = await open("v1", "market", undefined, { withMove: false });
  const old = backend.store.everything();
  await backend.holdEvents(() => backend.store.commit(old.map(({ path }) => ({ op: "delete", path }))));
  await sweep();
  await backend.holdEvents(() =>
    backend.store.commit(old.map(({ path, data }) => ({ op: "set", path, data }))),
  );
  backend.advance(600_000);
  await sweep();
  expect(backend.store.peek(waiting.path.replace(/actions.*/, "state/current"))!.data.formatVersion).toBe(3);
});

test("the upgrade keeps dice that a facilitator has written and the server has yet to see", async () => {
  const { backend, sweep, id } = await open("v1", "flood", undefined, { withMove: false });
  const [path, data] = [
    `floodGroups/${id}/groupRounds/2`,
    { pluvialFloodIntensity: 3, fluvialFloodIntensity: 7 },
  ];
  await backend.holdEvents(() => backend.store.commit([{ op: "update", path, data }]));
  await sweep();
  expect(backend.store.peek(path)!.data).toMatchObject({ ...data, appliedDice: { pluvial: 3, fluvial: 7 } });
});
