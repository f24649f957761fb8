import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MemoryBackend } from "../../../testing/index.js";
import { footballDemo } from "../../../cli/football/demo/demo.js";
import { SAMPLE_WORLD } from "../../../cli/football/worldFile.js";
import { NO_PROGRESS } from "../../../cli/output/progress.js";
import { runCli, scratchFolder } from "../../support/cli.js";

test("simulate football --json prints the clubs and transfers, and nothing else", async () => {
  const { stdout } = await runCli(
    "simulate",
    "football",
    "--clubs",
    "6",
    "--seasons",
    "1",
    "--seed",
    "7",
    "--no-league",
    "--json",
  );
  const { clubs, transfers, ...rest } = JSON.parse(stdout);
  expect(rest).toEqual({});
  expect(clubs).toHaveLength(6);
  expect(Object.keys(clubs[0])).toEqual(["id", "name", "nation", "cash", "players"]);
  expect(Object.keys(clubs[0].players[0])).toEqual(
    "id name nation position age overall potential stamina salary".split(" "),
  );
  expect(Object.keys(transfers[0])).toEqual(["season", "week", "playerId", "fromClubId", "toClubId", "fee"]);
});

test("a league adds every match, and --chairmen each scripted chairman's seasons", async () => {
  const { stdout } = await runCli(
    "simulate",
    "football",
    "--chairmen",
    "--clubs",
    "4",
    "--seasons",
    "1",
    "--json",
  );
  const { matches, careers } = JSON.parse(stdout);
  expect(careers.map(({ script }) => script)).toEqual(["sensible", "idle", "with spares"]);
  expect(matches).toHaveLength(12);
  expect(Object.keys(matches[0])).toEqual(["season", "week", "division", "home", "away"]);
  expect(Object.keys(matches[0].away)).toEqual(
    "clubId goals shots shotsOnTarget yellowCards redCards".split(" "),
  );
});

test("a world file that names its seed gets a warning", async () => {
  const path = join(scratchFolder(), "seeded.json");
  writeFileSync(path, '{"game": "football", "name": "W", "seed": "sunday-league"}');
  expect(await runCli("check", path)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Warning.*seed/),
  });
});

test("--seasons 0 shows the world as generated", async () => {
  const { stdout } = await runCli("simulate", "football", "--clubs", "3", "--seasons", "0");
  expect(stdout).toMatch(/│ +0 │ +0 │.*100% │ 25–25/);
});

test("a bad count is named, without a stack trace", async () => {
  const { status, stderr } = await runCli("simulate", "football", "--clubs", "2.5");
  expect(status).toBe(1);
  expect(stderr).toMatch(/--clubs.*2\.5.*whole number from 1/);
  expect(stderr).not.toContain("    at ");
});

test("check passes the sample world, and lists every problem of a broken one with its line", async () => {
  expect(await runCli("check", SAMPLE_WORLD)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("12 NPC clubs"),
    stderr: "",
  });
  const path = join(scratchFolder(), "world.json");
  writeFileSync(path, '{"game": "football", "name": "W",\n"timeZone": "London",\n"npcClub": 3}');
  const { status, stderr } = await runCli("check", path);
  expect(status).toBe(1);
  expect(stderr).toMatch(/:2:\d+: timeZone: "London" is not a time zone/);
  expect(stderr).toMatch(/:3:\d+: .*did you mean "npcClubs"/);
});

test("the demo shows recovery, a result, the table and every trace of a sale, and leaves a window open", async () => {
  const backend = new MemoryBackend();
  const { text } = await footballDemo(backend, NO_PROGRESS);
  for (const words of [
    "Slot 3",
    "Shots",
    "Division 1",
    "have offered £",
    "now plays for",
    "in the ledger",
    "a week for",
    "Harbour Town →",
    "News",
  ]) {
    expect(text).toContain(words);
  }
  expect(backend.store.peek("footballWorlds/demo")!.data).toMatchObject({
    status: "running",
    window: { open: true },
  });
});
