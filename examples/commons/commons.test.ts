import { resultOf } from "roundkeeper/client";
import { MemoryBackend, simulateFaults, type Backend } from "roundkeeper/testing";
import { expect, test } from "vitest";
import { contract } from "./contract.js";
import * as triggers from "./triggers.js";

/** Ann is p1, Bob is p2, and a bot is p3. */
async function started<B extends Backend>(backend: B) {
  const host = (await backend.phone("host")).game<typeof contract>("commons");
  const { joinCode } = await resultOf(host.act("create", { rounds: 3, seconds: 60 }));
  async function join(code: string) {
    const game = (await backend.phone()).game<typeof contract>("commons", host.id);
    await resultOf(game.act("join", { code }));
    return game;
  }
  const [ann, bob] = [await join(joinCode), await join(joinCode)];
  await resultOf(host.act("seatBot", {}));
  await resultOf(host.act("start", {}));
  return { backend, host, ann, bob, join };
}

test("the pot is doubled and shared, and each round's earnings stay", async () => {
  const { host, ann, bob } = await started(new MemoryBackend({ triggers }));
  for (const round of [1, 2, 3]) {
    await ann.act("give", { round, tokens: 10 });
    await bob.act("give", { round, tokens: 0 });
  }
  expect(await ann.root().get()).toMatchObject({ pots: [30, 20, 17], endsAt: null });
  expect(await bob.view("earnings", "1_p2").get()).toEqual({ round: 1, seat: "p2", gave: 0, earned: 40 });
  expect(await host.views("earnings").get()).toHaveLength(9);
});

test("Bob's phone dies: he is not waited for again, until he is back on another", async () => {
  const { backend, host, ann, join } = await started(new MemoryBackend({ triggers }));
  await ann.act("give", { round: 1, tokens: 5 });
  expect(await host.view("hosting", "current").get()).toMatchObject({ awaited: ["p2"] });
  backend.advance(60_000);
  await ann.act("give", { round: 2, tokens: 5 });
  expect(await ann.root().get()).toMatchObject({ round: 3 });

  const bob = await join((await resultOf(host.act("issueRejoinCode", { seat: "p2" }))).code);
  await ann.act("give", { round: 3, tokens: 5 });
  await bob.act("give", { round: 3, tokens: 20 });
  expect(await bob.view("earnings", "3_p2").get()).toMatchObject({ gave: 20 });
});

test("a game that was stored without a factor goes on with 2", async () => {
  const { backend, host, ann, bob } = await started(new MemoryBackend({ triggers }));
  const path = `${host.path}/state/current`;
  const body = String(backend.store.peek(path)?.data.body).replace('"factor":2,', "");
  await backend.store.commit([{ op: "update", path, data: { body, formatVersion: 1 } }]);
  await Promise.all([ann, bob].map((player) => player.act("give", { round: 1, tokens: 20 })));
  expect(await ann.view("earnings", "1_p1").get()).toMatchObject({ earned: 40 });
});

test("every gift counts once and in its turn, whatever goes wrong", { timeout: 120_000 }, async () => {
  async function play(backend: Backend) {
    const { host, ann, bob } = await started(backend);
    await Promise.all([host.act("pause", {}), ann.act("give", { round: 1, tokens: 1 })]);
    await host.act("resume", {});
    await bob.act("give", { round: 1, tokens: 2 });
    await host.root().until(({ pots }) => pots.length === 3);
  }
  const findings = await simulateFaults({ name: "commons", play }, { triggers, runs: 20 });
  expect([findings.violations, findings.neverApplied([contract])]).toEqual([[], []]);
});
