import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { auditUnit } from "../../functions/src/runtime/index.js";
import { seedFile } from "../../cli/market/files.js";
import { resultOf } from "../../client/receipt.js";
import { PermissionDenied } from "../../client/transport.js";
import { unitOf } from "../../functions/src/core/index.js";
import { marketExperiment, marketGame } from "../../functions/src/market/index.js";
import { marketOn, seats, verdict } from "../market/liveMarket.js";
import { runCli, scratchFolder } from "../support/cli.js";
import { documentsUnder, liveBackend } from "../support/backend.js";

describe("a market on a backend", () => {
  it("plays the sample to the same output as in process", async () => {
    const { path } = seedFile("sample-game.json");
    const inProcess = await runCli("play", path, "--json");
    expect(JSON.parse(inProcess.stdout).producerRounds).toHaveLength(9);
    expect((await runCli("play", path, "--json", "--backend")).stdout).toBe(inProcess.stdout);
  });

  it("takes an admin's plain write of the stage, and puts back one that it refuses", async () => {
    const { backend, host } = await marketOn(await liveBackend(), {
      consumers: seats(1),
      hostPaced: true,
    });
    const update = (data) => backend.store.commit([{ op: "update", path: host.path, data }]);
    await update({ stage: { name: "ProducerChoice", round: 1 } });
    await host.root().until(({ openStage }) => openStage.name === "ProducerChoice");
    await update({ stage: { name: "Lunch", round: 1 } });
    expect(await host.root().until(({ refusal }) => Boolean(refusal))).toMatchObject({
      stage: { name: "ProducerChoice", round: 1 },
      refusal: { code: "unknown-stage" },
    });
  });

  it("keeps a quality, a balance and the stage out of a consumer's reach, and settles a challenge", async () => {
    const market = await marketOn(await liveBackend());
    const consumer = market.phone("c1");
    await market.skipTo("ProducerChoice");
    await market.offer("p1", "low", true);
    const forbidden = [
      () => consumer.view("players", "p1").get(),
      () => consumer.view("players", "c2").get(),
      () => consumer.view("producerRounds", "1_p1").get(),
      () => consumer.views("producerRounds").get(),
      () => consumer.views("members").get(),
      () => consumer.view("monitor", "current").get(),
      () => consumer.advance({ name: "Feedback", round: 1 }),
    ];
    for (const attempt of forbidden) await expect(attempt()).rejects.toThrow(PermissionDenied);
    expect((await consumer.view("listings", 1).get())!.listings).toMatchObject([
      { price: 12, warrant: true },
    ]);

    await Promise.all([market.buy("c1", "p1"), market.buy("c2")]);
    await market.judge("c1", "p1", { challenge: true });
    expect(await consumer.view("consumerRounds", "1_c1").get()).toMatchObject({ score: 3, wallet: 15 });
    expect(await market.buy("c2", "p1")).toBe("too-late");
    expect(
      (await auditUnit(market.backend.store, unitOf(marketGame), market.host.path)).difference,
    ).toBeNull();
  });
});

it("an experiment runs from its file to its export and an erasure, with one participant among bots", async () => {
  const backend = await liveBackend();
  const created = await runCli("experiment", "create", seedFile("against-bots.json").path, "--json");
  const { path, joinCode, hostCode } = JSON.parse(created.stdout);
  const [phone, host, impostor] = await Promise.all([
    backend.phone(),
    backend.phone("host"),
    backend.phone(),
  ]);
  const { id } = await resultOf(phone.join(joinCode, { participantId: "5f3a9c" }));
  await resultOf(host.join(hostCode));
  expect(await verdict(impostor.join(joinCode, { participantId: "5f3a9c" }))).toBe("id-in-use");
  await expect(phone.marketExperiment(id).view("monitor", "current").get()).rejects.toThrow(PermissionDenied);

  const me = phone.marketExperiment(id).view("participants", "5f3a9c");
  const place = (await me.until(({ market }) => market !== null)).market!;
  const market = phone.market(place.id);
  await market.view("members", phone.uid).until();
  for (;;) {
    const { round } = (await market.root().get())!.openStage;
    const { task } = (await market.view("players", place.seat).get())!;
    if (task === null) break;
    if (task === "offer") await resultOf(market.act("offer", { round, quality: "high" }));
    else if (task === "cart") await resultOf(market.act("cart", { round, brandIds: [] }));
    else await resultOf(market.act("ready", { round, stage: round === 0 ? "SelectRole" : "Results" }));
  }
  const { completionCode } = await me.until(({ status }) => status === "finished");
  expect(await host.marketExperiment(id).views("markets").get()).toMatchObject([
    { data: { people: 1, bots: 5 } },
  ]);

  const out = scratchFolder();
  expect((await runCli("export", path, "--out", out)).status).toBe(0);
  expect(readFileSync(join(out, "bonus.csv"), "utf8")).toMatch(
    new RegExp(`1,5f3a9c,finished,-?\\d+,${completionCode}`),
  );
  expect(readFileSync(join(out, "manifest.csv"), "utf8")).toContain("producer_rounds.csv,9,");

  expect(await runCli("erase", id, "5F3A9C")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("participant 1"),
  });
  const stored = await documentsUnder(backend, path);
  expect(stored.length).toBeGreaterThan(10);
  expect(JSON.stringify(stored)).not.toMatch(/5f3a9c/i);
  const { seat } = (await phone.marketExperiment(id).view("members", phone.uid).get())!;
  expect(await phone.marketExperiment(id).view("participants", seat!).get()).toMatchObject({
    status: "erased",
  });
  expect((await auditUnit(backend.store, unitOf(marketExperiment), path)).difference).toBeNull();
});
