import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { locatorPath } from "../../cli/emulators/running.js";
import { packageFile } from "../../cli/packageFiles.js";
import { scratchFolder } from "../support/cli.js";

const IDLE = `console.log("ready"); setTimeout(() => {}, 30_000);`;

// Three times over, a thread makes its log anew as soon as it is deleted.
const LOGGING = `
  new worker_threads.Worker(\`
    const fs = require("node:fs");
    fs.writeFileSync("a.log", "");
    fs.writeSync(1, "ready");
    for (let times = 0; times < 3; times++) {
      while (fs.existsSync("a.log"));
      try { fs.writeFileSync("a.log", ""); } catch {}
    }
  \`, { eval: true, execArgv: [] });`;

/** Runs a script as the launcher runs firebase-tools. */
function runAsFirebase(script: string) {
  const workspace = join(scratchFolder(), "workspace");
  mkdirSync(workspace);
  const preload = pathToFileURL(packageFile("dist/cli/emulators/endWithLauncher.js")).href;
  const child = spawn(process.execPath, ["--import", preload, "--eval", script], {
    cwd: workspace,
    detached: true,
    stdio: ["ignore", "pipe", "ignore", "ipc"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const temp = dirname(workspace);
  return {
    workspace,
    temp,
    pid: child.pid,
    ready: once(child.stdout!, "data"),
    async loseLauncher() {
      child.disconnect();
      const [, signal] = await once(child, "exit");
      return { signal, left: readdirSync(temp) };
    },
  };
}

test("a launcher that dies before this module has loaded leaves nothing behind", async () => {
  expect(await runAsFirebase(IDLE).loseLauncher()).toEqual({ signal: "SIGKILL", left: [] });
});

test("a log that appears during the clean-up goes too", async () => {
  const run = runAsFirebase(LOGGING);
  for (let file = 0; file < 500; file++) writeFileSync(join(run.workspace, `b${file}`), "");
  await run.ready;
  expect(await run.loseLauncher()).toEqual({ signal: "SIGKILL", left: [] });
});

test.each([
  ["goes with the suite that it names", undefined, []],
  ["stays if it names another suite", process.pid, ["hub-demo-roundkeeper.json"]],
])("the shared locator %s", async (_, pid, left) => {
  const run = runAsFirebase(IDLE);
  writeFileSync(locatorPath(run.temp), JSON.stringify({ origins: [], pid: pid ?? run.pid }));
  await run.ready;
  expect(await run.loseLauncher()).toEqual({ signal: "SIGKILL", left });
});
