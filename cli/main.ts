#!/usr/bin/env node
import { Command } from "commander";
import { RefusedError } from "../client/common.js";
import { UnreadableState } from "../functions/src/runtime/index.js";
import { ServerError } from "../server/index.js";
import { addStart } from "./commands/start.js";
import { printable } from "./output/report.js";
import { manifest } from "./packageFiles.js";
import { UserError } from "./userError.js";
import { encodingOption } from "./files/text.js";

const program = new Command("roundkeeper")
  .description(manifest.description)
  .version(manifest.version)
  .addOption(encodingOption());
addStart(program);
// The other commands bring spreadsheets, statistics and bots, which a server should neither wait for nor hold.
if (process.argv[2] !== "start") (await import("./commands/index.js")).addCommands(program);

// `roundkeeper … | head` closes the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (![UserError, ServerError, RefusedError, UnreadableState].some((kind) => error instanceof kind))
    throw error;
  process.stderr.write(`${printable((error as Error).message)}\n`, () => process.exit(1));
}
