import { execFile } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";

/** An empty folder that goes when the run ends. */
export const scratchFolder = () => mkdtempSync(join(inject("scratchRoot"), "t-"));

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
