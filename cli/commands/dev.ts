import type { Command } from "commander";
import getPort from "get-port";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEFAULT_PORT, wholeNumber } from "../options.js";
import { packageFile } from "../packageFiles.js";
import { stopOnSignal } from "../serve/signals.js";

/** Node restarts the server whenever a file that it has loaded is saved. The games last until this command ends. */
async function dev(modules: string[], options: { port?: number }): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "roundkeeper-dev-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const port = options.port ?? (await getPort({ port: DEFAULT_PORT }));
  const start = ["start", ...modules, "--dev", "--no-samples", "--data", folder, "--port", String(port)];
  const watcher = spawn(
    process.execPath,
    ["--watch", "--watch-preserve-output", packageFile("dist/cli/main.js"), ...start],
    { stdio: "inherit" },
  );
  const ended = once(watcher, "exit");
  stopOnSignal(async () => void (watcher.kill(), await ended));
  await ended;
}

export function addDev(program: Command): void {
  program
    .command("dev")
    .description("serve a game of your own with several phones side by side, and reload it at each save")
    .argument("<modules...>", "JavaScript or TypeScript files that export the game or its triggers")
    .option("--port <number>", `default: ${DEFAULT_PORT}, or any free one`, wholeNumber(1, 65_535))
    .action(dev);
}
