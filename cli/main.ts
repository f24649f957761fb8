#!/usr/bin/env node
import { Command } from "commander";
import { readFileSync } from "node:fs";
import { RefusedError } from "../client/index.js";
import { UnreadableState } from "../functions/src/runtime/index.js";
import { addAudit } from "./commands/audit.js";
import { addCheck } from "./commands/check.js";
import { addDelete } from "./commands/delete.js";
import { addDoctor } from "./commands/doctor.js";
import { addExport } from "./commands/export.js";
import { addGrant } from "./commands/grant.js";
import { addList } from "./commands/list.js";
import { addPlay } from "./commands/play.js";
import { addRules } from "./commands/rules.js";
import { addStart } from "./commands/start.js";
import { games } from "./games.js";
import { printable } from "./output/report.js";
import { packageFile } from "./packageFiles.js";
import { UserError } from "./userError.js";

const { version, description } = JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as {
  version: string;
  description: string;
};
const program = new Command("roundkeeper").description(description).version(version);
for (const add of [addStart, addPlay, addCheck, addRules]) add(program);
const simulate = program.command("simulate").description("let bots play a game in process; needs no Java");
for (const add of [addList, addExport, addAudit, addDelete, addGrant, addDoctor]) add(program);
for (const game of games) game.register({ program, simulate });

// `roundkeeper … | head` closes the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError || error instanceof RefusedError || error instanceof UnreadableState))
    throw error;
  process.stderr.write(`${printable(error.message)}\n`, () => process.exit(1));
}
