// Runs `firebase emulators:exec` in a workspace, and removes that afterwards. The script that it gives the emulators
// is this file again, which waits until its input closes. That happens however the launcher ends, even by a kill, and
// firebase-tools then exports and shuts down in its own way.
import { spawnSync } from "node:child_process";
import { openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";

const [firebase, ...flags] = process.argv.slice(2);
if (firebase === undefined) {
  writeFileSync("hub", process.env.FIREBASE_EMULATOR_HUB ?? "");
  process.stdin.resume();
} else {
  const workspace = process.cwd();
  const log = openSync("emulators.log", "a");
  writeFileSync("wait.mjs", `await import(${JSON.stringify(import.meta.url)});`);
  const { status } = spawnSync(process.execPath, [firebase, "emulators:exec", ...flags, "node wait.mjs"], {
    stdio: ["inherit", log, log],
    env: { ...process.env, TMPDIR: workspace, TEMP: workspace },
  });
  process.stdout.on("error", () => undefined).write(readFileSync("emulators.log", "utf8").slice(-20_000));
  process.chdir(tmpdir());
  rmSync(workspace, { recursive: true, force: true, maxRetries: 5 });
  process.exitCode = status ?? 1;
}
