import { join } from "node:path";
import { expect, it } from "vitest";
import { resultOf } from "../../client/receipt.js";
import { keyedResults, playMessyWorkshop, resultsSeen } from "../cli/flood/messyWorkshop.js";
import { seedFile, seedJson } from "../cli/flood/scratch.js";
import { runCli, scratchFolder } from "../support/cli.js";
import { liveBackend } from "../support/backend.js";

async function jsonFrom(...args: string[]) {
  const { status, stdout, stderr } = await runCli(...args);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

it("export, then play, reproduces a workshop that phones played through the triggers", async () => {
  const backend = await liveBackend();
  const { path, tables } = await playMessyWorkshop(backend);
  const folder = scratchFolder();
  await jsonFrom("export", path, "--out", folder, "--json");

  const seen = await resultsSeen(backend.store, tables);
  expect(Object.keys(seen.players)).toHaveLength(6);
  expect(keyedResults(await jsonFrom("play", join(folder, "game.json"), "--json"))).toEqual(seen);
});

it("a scenario stored from sheets reaches a host by its code, and comes out again the same", async () => {
  const [sheets, exported] = [scratchFolder(), scratchFolder()];
  await jsonFrom("scenario", "sheets", seedFile("scenario-2024.json"), "--out", sheets, "--json");
  const { path, shareCode } = await jsonFrom("scenario", "store", sheets, "--name", "Delft", "--json");

  const host = await (await liveBackend()).phone("host");
  const { id } = await resultOf(host.join(shareCode));
  const scenario = seedJson("scenario-2024.json");
  expect(await host.floodScenario(id).root().get()).toMatchObject({ name: "Delft", scenario });

  await jsonFrom("export", path, "--out", exported, "--json");
  expect(await jsonFrom("scenario", "json", exported)).toEqual(scenario);
});
