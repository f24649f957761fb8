import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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
  [["grant", "king", "someone"], "Allowed choices are host, operator"],
])("bad input exits with its cause and no stack trace: %#", async (args, cause) => {
  const { status, stdout, stderr } = await runCli(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});
