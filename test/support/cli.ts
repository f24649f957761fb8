import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, inject } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";

const folders: string[] = [];
afterAll(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty folder that goes when the test file ends. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "roundkeeper-test-")));
  return folders.at(-1)!;
}

/** Runs the built command. It sees the run's emulators, if it has any, and never those of an `npm start`. */
export function runCli(...args: string[]) {
  const emulators = inject("emulators");
  const env = {
    ...process.env,
    TMPDIR: scratchFolder(),
    FIREBASE_EMULATOR_HUB: emulators?.hub ?? "",
    GCLOUD_PROJECT: emulators?.projectId,
  };
  return new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [packageFile("dist/cli/main.js"), ...args],
      { env, maxBuffer: 1e9 },
      (error, stdout, stderr) => resolve({ status: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}
