import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { WorldDriver } from "../../cli/football/driver.js";
import { Catalogue } from "../../cli/catalogue.js";
import { resultOf } from "../../client/common.js";
import { auditUnit, getDoc } from "../../functions/src/runtime/index.js";
import { Clock } from "../../server/clock.js";
import { emptyDatabase, saveCopy } from "../../server/index.js";
import { marketOn } from "../market/liveMarket.js";
import { scratchFolder } from "../support/cli.js";
import { ownServer } from "../support/ownServer.js";

const [HOUR, DAY] = [3_600_000, 86_400_000];
const PATIENCE = { timeout: 30_000 };

/** A machine whose clock the test can set forward, and whose disk outlives a server. */
function laptop() {
  const file = join(scratchFolder(), "roundkeeper.db");
  saveCopy(emptyDatabase(), file);
  let lead = 0;
  const now = () => Date.now() + lead;
  return { now, skip: (ms) => (lead += ms), start: (port = 0) => ownServer({ file, port, systemTime: now }) };
}

test("the clock never runs backwards, and stands still after a gap until it is resumed", async () => {
  let time = 1000;
  const clock = new Clock(5000, () => time);
  const onGap = (clock.onGap = vi.fn());
  expect(clock.resume()).toBe(5000);
  const after = (ms) => ((time += ms), clock.now());
  expect([after(0), after(0), after(100), after(-HOUR), after(100)].map(Math.round)).toEqual([
    5000, 5000, 5100, 5100, 5200,
  ]);
  expect(after(0)).toBeLessThan(after(0));
  expect([after(DAY), after(100)].map(Math.round)).toEqual([5200, 5200]);
  await Promise.resolve();
  expect(onGap).toHaveBeenCalledOnce();
  expect(clock.resume()).toBe(time);
});

test("a stage ends by the real clock, with no sweep or move to prompt it", async () => {
  const machine = laptop();
  const server = await machine.start();
  const market = await marketOn(server, { settings: { stageSeconds: 10 } });
  await market.skipTo("ProducerChoice");
  const { stageEndsAt } = await market.root();
  const { docs } = await server.store.query({ collection: `${market.host.path}/log` });
  await market.host.root().until(({ openStage }) => openStage.name !== "ProducerChoice");
  expect(machine.now()).toBeGreaterThanOrEqual(stageEndsAt!.getTime());
  expect((await server.store.query({ collection: `${market.host.path}/log` })).docs).toHaveLength(
    docs.length + 1,
  );
});

test.each(["asleep", "down"])("a timed stage gets back the hour for which the server was %s", async (how) => {
  const machine = laptop();
  let server = await machine.start();
  const market = await marketOn(server, { settings: { stageSeconds: 600 } });
  await market.skipTo("ProducerChoice");
  const deadline = (await market.root()).stageEndsAt!.getTime();
  const before = Date.now();
  if (how === "down") await server.stop();
  machine.skip(HOUR);
  const receipt = market.offer("p1", "high");
  if (how === "down") server = await machine.start(server.port);

  await market.host.root().until(({ stageEndsAt }) => stageEndsAt!.getTime() > deadline);
  expect(await receipt).toBe("applied");
  const log = await server.store.query({
    collection: `${market.host.path}/actions`,
    where: [["type", "==", "outage"]],
  });
  const [{ ms }] = log.docs.map(({ data }): any => data.payload);
  expect(ms).toBeGreaterThanOrEqual(HOUR);
  expect(ms).toBeLessThanOrEqual(HOUR + Date.now() - before + 1000);
  expect(
    await auditUnit(server.store, new Catalogue().unitTypeAt(market.host.path)!, market.host.path),
  ).toMatchObject({
    difference: null,
  });
});

test("a football world does not play the days for which the server was down", async () => {
  const machine = laptop();
  const server = await machine.start();
  const world = await WorldDriver.create(server, { name: "Holiday", npcClubs: 2 });
  const { nextTickAt } = await world.read();
  machine.skip(nextTickAt! - Date.now() + 20 * DAY + HOUR);
  await world.settledAt(1);
  expect(await world.read()).toMatchObject({
    tick: 1,
    nextTickAt: expect.toSatisfy((time) => time > machine.now()),
  });
});

test("a receipt goes after 30 days, and its game stays", async () => {
  const machine = laptop();
  const server = await machine.start();
  const market = (await server.phone("host")).market();
  await resultOf(market.act("create", { hostPaced: true, producers: [{}], consumers: [{}] }));
  machine.skip(2 * DAY);
  await market.retry();
  const receipts = async () =>
    (await server.store.query({ collection: `${market.path}/actions` })).docs.map(({ data }) => data.type);
  machine.skip(29 * DAY);
  await vi.waitFor(async () => expect(await receipts()).toEqual(["retry"]), PATIENCE);
  expect(await getDoc(server.store, market.path)).toBeDefined();
});
