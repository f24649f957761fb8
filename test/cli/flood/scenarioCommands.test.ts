import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { floodCommands } from "../../../cli/flood/commands.js";
import { folderWith, seedFile, seedJson } from "./scratch.js";

/** Runs one of the flood game's own commands in this process, and returns its standard output. */
async function run(...args: string[]): Promise<string> {
  const printed = vi
    .spyOn(console, "log")
    .mockImplementation(() => {})
    .mockClear();
  vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => void vi.restoreAllMocks());
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  floodCommands.register({ program, simulate: program.command("simulate") });
  await program.parseAsync(args, { from: "user" });
  return printed.mock.calls.join("\n");
}

describe("roundkeeper scenario", () => {
  it("writes sheets, and JSON from them", async () => {
    const sheets = join(folderWith(), "new", "sheets");
    await run("scenario", "sheets", seedFile("scenario-2025.json"), "--out", sheets);
    await run("scenario", "json", sheets, "--out", join(sheets, "own.json"));
    expect(JSON.parse(readFileSync(join(sheets, "own.json"), "utf8"))).toEqual(
      seedJson("scenario-2025.json"),
    );
  });

  it("takes the scenario out of a game file", async () => {
    const printed = await run("scenario", "json", seedFile("workshop-2025.json"));
    expect(JSON.parse(printed)).toMatchObject({ id: "wherewemove-2025", rounds: 4 });
  });

  it("says so when a folder has no sheets", async () => {
    await expect(run("scenario", "json", folderWith())).rejects.toThrow("there are no sheets here");
  });

  it.each([
    ["sheets", ""],
    ["json", "houses.csv"],
  ])("%s overwrites nothing", async (command, file) => {
    const folder = folderWith({ "houses.csv": "mine" });
    const writing = run("scenario", command, seedFile("scenario-2025.json"), "--out", join(folder, file));
    await expect(writing).rejects.toThrow("houses.csv exists already");
    expect(readFileSync(join(folder, "houses.csv"), "utf8")).toBe("mine");
  });
});

describe("roundkeeper simulate flood", () => {
  it("prints one JSON value for the scenario, bots and table that are asked for", async () => {
    const options = ["--games", "2", "--players", "8", "--bots", "insured", "--seed", "x", "--json"];
    const printed = await run("simulate", "flood", "--scenario", seedFile("scenario-2024.json"), ...options);
    expect(JSON.parse(printed)).toMatchObject({
      scenario: "wherewemove-2024",
      seed: "x",
      byBot: [{ bot: "insured", players: 16 }],
    });
  });

  it.each([
    ["--games", "0"],
    ["--players", "41"],
    ["--bots", "reckless"],
  ])("refuses %s %s", async (option, value) => {
    await expect(run("simulate", "flood", option, value)).rejects.toThrow(`'${value}' is invalid`);
  });
});
