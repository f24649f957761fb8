import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { runCli, scratchFolder } from "../support/cli.js";

const folder = scratchFolder();
const chess = join(folder, "chess.json");
writeFileSync(chess, '{"game": "chess"}');

test.each([
  [["play", chess, "--json"], 'chess.json:1:10: game: "chess" is not one of "flood", "market"'],
  [["play", join(folder, "none.json"), "--backend"], "none.json: there is no such file"],
  [["check", chess], 'chess.json:1:10: game: "chess" is not one of "flood", "market", "football"'],
  [["check", folder], "this folder holds no CSV sheets"],
  [["audit", "floodGroups/g"], "No emulators are running. Start them with `npm start`, or name a project"],
  [["list", "--project", "My Project"], '"My Project" is not the id of a Firebase project'],
  [["start", "--once", "--data", "games"], "--once keeps nothing, so it cannot be used with --data"],
  [["start", "--data", folder], "holds other files, and no saved games"],
  [["grant", "king", "someone"], "Allowed choices are host, operator"],
])("bad input exits with its cause and no stack trace: %#", async (args, cause) => {
  const { status, stdout, stderr } = await runCli(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("without the emulators, start plays the samples in process and says what is missing", async () => {
  vi.stubEnv("FIRESTORE_EMULATOR_BINARY_PATH", join(folder, "none.jar"));
  onTestFinished(() => void vi.unstubAllEnvs());
  const { status, stdout } = await runCli("start");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /samples play in this process.*FLOOD.*marketGames.*Football.*The app needs the emulators/s,
  );
});
