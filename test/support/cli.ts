import { execFile } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";

/** An empty folder that goes when the run ends. */
export const scratchFolder = () => mkdtempSync(join(inject("scratchRoot"), "t-"));

function run(home: string, variables: object, args: string[]) {
  const env = { ...process.env, TMPDIR: home, FIREBASE_EMULATOR_HUB: "", ...variables };
  return new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [packageFile("dist/cli/main.js"), ...args],
      { cwd: home, env, maxBuffer: 1e9 },
      (error, stdout, stderr) => resolve({ status: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

/** Runs the built command. It sees the run's backend, if that has one, and never that of an `npm start`. */
export function runCli(...args: string[]) {
  const emulators = inject("emulators");
  const variables = emulators && {
    FIREBASE_EMULATOR_HUB: emulators.hub,
    GCLOUD_PROJECT: emulators.projectId,
  };
  return run(inject("server")?.home ?? scratchFolder(), variables, args);
}

/** Runs it in a folder, where it sees only a backend that was started there. */
export const runCliIn = (home: string, ...args: string[]) => run(home, {}, args);
