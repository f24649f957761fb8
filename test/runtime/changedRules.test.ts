import { describe, expect, test } from "vitest";
import { unitOf } from "../../functions/src/core/index.js";
import { auditUnit } from "../../functions/src/runtime/index.js";
import { openTally, tally } from "../support/tally.js";

/** Every amount counts double. */
const doubling: any = {
  ...tally,
  rulesVersion: 2,
  act: (state, move) => tally.act(state, { ...move, payload: { amount: move.payload.amount * 2 } }),
};

/** The same figures, with one more field and one more view. */
const extended: any = {
  ...tally,
  rulesVersion: 2,
  replays: { from: 1, asOf: 2 },
  views(state) {
    const key = `rounds/${state.round}`;
    return {
      ...tally.views(state),
      [key]: { recent: state.recent, isNew: true },
      "totals/current": { n: 1 },
    };
  },
};

/** 5 in the first round and 7 in the second, and then the new release. */
async function upgradedTo(rules) {
  const game = await openTally();
  await game.player.act("add", { amount: 5 });
  await game.writeRound(2);
  await game.backend.idle();
  await game.player.act("add", { amount: 7 });
  await game.backend.idle();
  game.deploy(rules);
  const { store } = game.backend;
  return {
    ...game,
    audit: (type = rules) => auditUnit(store, unitOf(type), "tallies/t"),
    tamper: (path, data) =>
      game.backend.holdEvents(() => store.commit([{ op: "update", path: `tallies/t${path}`, data }])),
  };
}

describe.each([
  ["before its next move", false],
  ["after its next move", true],
])("a game under rules that give other figures, %s", (_, playsOn) => {
  async function open() {
    const game = await upgradedTo(doubling);
    if (playsOn) await game.player.act("add", { amount: 1 });
    return game;
  }

  test("keeps what its players saw, and audit calls that older rules", async () => {
    const { read, audit } = await open();
    expect([read("/rounds/1").recent, read().total]).toEqual([[5], playsOn ? 14 : 12]);
    expect(await audit()).toMatchObject({
      difference: null,
      olderRules: { version: 1, entries: 4, sealed: true },
    });
  });

  test("is damaged if a finished round has been edited", async () => {
    const { audit, tamper } = await open();
    await tamper("/rounds/1", { recent: [10] });
    expect((await audit()).difference).toBe("tallies/t/rounds/1 was changed after it was written");
  });

  test("is damaged if its state has been edited", async () => {
    const { audit, tamper, read } = await open();
    await tamper("/state/current", {
      body: read("/state/current").body.replace(/"total":\d+/, '"total":99'),
    });
    expect((await audit()).difference).toContain("tallies/t/state/current");
  });
});

describe("a game under rules that still replay its log", () => {
  test("gains the new views at its next move, and keeps its finished round as it was", async () => {
    const { player, read, audit } = await upgradedTo(extended);
    expect(await audit()).not.toHaveProperty("olderRules");
    await player.act("add", { amount: 500 });
    expect([read("/rounds/1"), read("/rounds/2"), read("/totals/current")]).toEqual([
      { recent: [5] },
      { recent: [7], isNew: true },
      { n: 1 },
    ]);
    expect(await audit()).toMatchObject({ difference: null });
  });

  test("has any other figure named as damage, until the version is raised again", async () => {
    const { audit } = await upgradedTo(extended);
    const mistaken = { ...doubling, replays: extended.replays };
    expect((await audit(mistaken)).difference).toContain("total: 12 is stored, and the log gives 24");
    expect(await audit({ ...mistaken, rulesVersion: 3 })).toMatchObject({ difference: null });
  });
});

test("older code leaves a game of newer rules untouched", async () => {
  const { backend, player, deploy } = await upgradedTo(doubling);
  await player.act("add", { amount: 1 });
  await backend.idle();
  deploy(tally);
  const [event] = await backend.holdEvents(() => void player.act("add", { amount: 1 }));
  const before = backend.store.everything();
  await backend.deliver(event!);
  expect(backend.store.everything()).toEqual(before);
  expect(backend.logs).toMatchObject([{ error: expect.stringContaining("has rulesVersion 2") }]);
});
