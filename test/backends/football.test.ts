import { join } from "node:path";
import { expect, test } from "vitest";
import { resultOf } from "../../client/receipt.js";
import { footballDemo } from "../../cli/football/demo/demo.js";
import { MemoryBackend } from "../../testing/index.js";
import { WorldDriver } from "../../cli/football/driver.js";
import { NO_PROGRESS } from "../../cli/output/progress.js";
import { packageFile } from "../../cli/packageFiles.js";
import { runCli, scratchFolder } from "../support/cli.js";
import { liveBackend } from "../support/backend.js";

const KIT = { primary: "#003da5", secondary: "#ffffff" };

test("the demo tells the same story through real triggers as in memory, and its clubs replay", async () => {
  const real = await footballDemo(await liveBackend(), NO_PROGRESS, "test");
  expect(real).toEqual(await footballDemo(new MemoryBackend(), NO_PROGRESS, "test"));
  for (const path of [
    "footballWorlds/demo",
    "footballWorlds/demo/clubs/npc1",
    "footballWorlds/demo/divisions/1",
  ]) {
    expect(await runCli("audit", path)).toMatchObject({ status: 0, stderr: "" });
  }
  const { stdout } = await runCli("export", "footballWorlds/demo", "--out", join(scratchFolder(), "world"));
  expect(stdout).toMatch(/matches\.csv +│ +[1-9]/);
});

test("onFootballTick fans out to shards, and the same schedule time again does nothing", async () => {
  const backend = await liveBackend();
  const world = await WorldDriver.create(backend, {
    name: "Shards",
    npcClubs: 5,
    settings: { clubsPerShard: 2, league: false },
  });
  const { nextTickAt } = await world.read();
  const after = await world.fireNextTick();
  await backend.fire("onFootballTick", nextTickAt!);

  expect(after).toMatchObject({ tick: 1, slot: 1, clubs: 5 });
  expect(await world.read()).toEqual(after);
  const { docs: jobs } = await backend.store.query({ collection: `${world.path}/jobs` });
  expect(jobs.map(({ data }) => data.status)).toEqual(Array(4 * 3 + 1).fill("done"));
  await resultOf(world.operator.act("pause", {}));
});

test("of two phones that race for a name one wins, and neither can run the world or read a rival's squad", async () => {
  const backend = await liveBackend();
  const world = await WorldDriver.create(backend, {
    name: "Race",
    npcClubs: 1,
    settings: { showNpcSquads: true, league: { divisionSize: 2 } },
  });
  const phones = (await Promise.all([backend.phone(), backend.phone()])).map((client) =>
    client.footballWorld(world.operator.id),
  );
  const receipts = await Promise.all(
    ["Łódź Rovers", "lodz-rovers"].map((name, i) =>
      phones[i].act("foundClub", { name, kit: KIT, nation: "England" }),
    ),
  );
  expect(receipts.map(({ status }) => status).sort()).toEqual(["applied", "refused"]);

  const winner = phones[receipts.findIndex(({ status }) => status === "applied")];
  expect(await winner.act("advance", {})).toMatchObject({ refusal: { code: "not-allowed" } });
  await expect(winner.view("squads", "npc1").get()).rejects.toThrow();
  expect(await winner.view("players", "npc1-1").get()).not.toHaveProperty("potential");
  await resultOf(world.operator.act("pause", {}));
});

test("an admin creates a world from a file and ticks it from the command line", async () => {
  const created = await runCli(
    "create-world",
    packageFile("seed/football/world.json"),
    "--id",
    "by-hand",
    "--json",
  );
  expect(JSON.parse(created.stdout)).toMatchObject({ path: "footballWorlds/by-hand", clubs: 20 });

  const ticked = await runCli("tick", "by-hand", "--count", "2", "--json");
  expect(JSON.parse(ticked.stdout)).toMatchObject({ tick: 2, slot: 2, date: { week: 1 } });
  const colleague = await (await liveBackend()).phone("operator");
  const pause = () => colleague.footballWorld("by-hand").act("pause", {});
  expect(await pause()).toMatchObject({ refusal: { code: "not-allowed" } });
  expect(await runCli("add-operator", colleague.uid, "by-hand")).toMatchObject({ status: 0 });
  expect(await pause()).toMatchObject({ status: "applied" });
  expect(await runCli("tick", "nowhere")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("nowhere"),
  });
});
