import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";
import { runCli, runCliIn, scratchFolder } from "../support/cli.js";

const folder = scratchFolder();
const chess = join(folder, "chess.json");
writeFileSync(chess, '{"game": "chess"}');

test.each([
  [["play", chess, "--json"], 'chess.json:1:10: game: "chess" is not one of "flood", "market"'],
  [["play", join(folder, "none.json"), "--backend"], "none.json: there is no such file"],
  [["check", chess], 'chess.json:1:10: game: "chess" is not one of "flood", "market", "football"'],
  [["check", folder], "this folder holds no CSV sheets"],
  [
    ["audit", "floodGroups/g"],
    "No backend is running. Start one with `npm start -- --serve`, or name a project",
  ],
  [["list", "--project", "My Project"], '"My Project" is not the id of a Firebase project'],
  [["start", "--once", "--data", "games"], "--once keeps nothing, so it cannot be used with --data"],
  [["start", "--data", folder], "holds other files, and no saved games"],
  [["start", "--emulators", "--lan"], "'--emulators' cannot be used with option '--lan'"],
  [["start", "--emulators", "--data", folder], "holds chess.json, which an export would replace"],
  [["start", "--port", "http"], "It must be a whole number from 0 to 65535"],
  [["start", "--url", "study.example.org/app"], "It must be an address without a path"],
  [["start", "--restore", chess], "chess.json: the file is damaged"],
  [["list", "--data", folder], "holds no games"],
  [["tick", "--data", folder], "No server runs on"],
  [["backup", "games.db"], "roundkeeper-data: there is no such file or folder"],
  [["copy", "to", "--project", "demo-none"], "No emulators are running"],
  [["start", join(folder, "none.ts")], "none.ts cannot be loaded: there is no such file"],
  [["start", packageFile("dist/cli/options.js")], "exports no game and no contract"],
])("bad input exits with its cause and no stack trace: %#", async (args, cause) => {
  const { status, stdout, stderr } = await runCli(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

const withoutProgress = (stderr: string) => stderr.replace(/^(Playing|Football:) .*…\n/gm, "");

test("away from a terminal, start plays the samples on a server of its own, and keeps nothing", async () => {
  const home = scratchFolder();
  const { status, stdout, stderr } = await runCliIn(home, "start");
  expect({ status, stderr: withoutProgress(stderr) }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/FLOOD.*marketGames.*Football.*npm start -- --serve/s);
  expect(readdirSync(home)).toEqual([]);
});

test("without a backend, play --backend uses a temporary server", async () => {
  const play = (...flags) => runCli("play", packageFile("seed/market/sample-game.json"), "--json", ...flags);
  const [inProcess, onServer] = await Promise.all([play(), play("--backend")]);
  expect(JSON.parse(onServer.stdout).producerRounds).toHaveLength(9);
  expect({ ...onServer, stderr: withoutProgress(onServer.stderr) }).toEqual(inProcess);
});
