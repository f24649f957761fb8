import iconv from "iconv-lite";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli } from "../../support/cli.js";
import { folderWith, seedJson } from "../flood/scratch.js";

const fileWith = (name: string, contents: string | Buffer) => join(folderWith({ [name]: contents }), name);

it("a guessed code page is named with a word as it was read, and --encoding overrides it", async () => {
  const scenario = seedJson("scenario-2025.json");
  scenario.id = "Łódź";
  const file = fileWith("town.json", iconv.encode(JSON.stringify(scenario), "windows-1250"));
  const [guessed, told] = await Promise.all([
    runCli("check", file),
    runCli("simulate", "flood", "--games", "1", "--scenario", file, "--encoding", "windows-1250"),
  ]);
  expect(guessed.stderr).toMatch(
    /town.json is taken for \S+, in which it has ".+"\. If that is wrong, give --encoding/,
  );
  expect(told.stdout).toContain("Łódź");
  expect(told.stderr).not.toContain("is taken for");
});

it("a file that is too large to be read, or has too many values, is refused in one line", async () => {
  const huge = fileWith("huge.json", "");
  truncateSync(huge, 3e9);
  const [large, many] = await Promise.all([
    runCli("check", huge),
    runCli("check", fileWith("many.json", `[${"0,".repeat(2e6)}0]`)),
  ]);
  expect(large.stderr).toBe(`${huge}: it has 3,000,000,000 bytes; the limit is 20,000,000.\n`);
  expect(many.stderr).toMatch(/^.*more than 1,000,000 values.*\n$/);
});

it("a simulation that would take too long is refused, with the most that fits", async () => {
  const { status, stderr } = await runCli("simulate", "flood", "--games", "20000", "--players", "12");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/--games.*\d/)]);
});
