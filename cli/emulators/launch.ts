import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { manifest, packageFile } from "../packageFiles.js";
import { UserError } from "../userError.js";
import { binaryVariables } from "./binaries.js";
import { findJava } from "./java.js";
import { askHub, PROJECT_ID, type Emulators } from "./running.js";
import { writeWorkspace, type WorkspaceOptions } from "./workspace.js";

export interface LaunchOptions extends WorkspaceOptions {
  /** Folders for Firebase's own `--import` and `--export-on-exit`. */
  readonly importFrom?: string;
  readonly exportTo?: string;
}

export interface Launched extends Emulators {
  /** Holds the logs, until the emulators stop. */
  readonly folder: string;
  /** Rejects if the emulators end by themselves. */
  readonly failure: Promise<never>;
  stop(): Promise<void>;
}

const ATTEMPTS = 3;

class PortTaken extends UserError {}

function explain(output: string): UserError {
  const lines = stripVTControlCharacters(output).trim().split("\n").slice(-12).join("\n");
  if (/port taken|address already in use|EADDRINUSE/i.test(output))
    return new PortTaken(`The emulators found no free ports:\n${lines}`);
  if (/ENOSPC|No space left/.test(output))
    return new UserError("The emulators stopped, because a disk is full.");
  if (/downloading/i.test(lines)) {
    return new UserError(
      "The Firestore and Pub/Sub emulators could not be downloaded. Go online once, or install the Google Cloud " +
        "CLI with its components cloud-firestore-emulator and pubsub-emulator.",
    );
  }
  return new UserError(`The emulators stopped. Their last words:\n${lines}`);
}

function findFirebase(): string {
  const require = createRequire(import.meta.url);
  try {
    const { bin } = require("firebase-tools/package.json") as { bin: { firebase: string } };
    return require.resolve(join("firebase-tools", bin.firebase));
  } catch {
    const wanted = `firebase-tools@${manifest.peerDependencies["firebase-tools"]}`;
    throw new UserError(
      `The emulators need firebase-tools. Install it: npm install --save-dev --ignore-scripts ${wanted}`,
    );
  }
}

/** This machine's Java and emulators, and nothing that leaves it: no message of the day, version check or search for credentials. */
export function emulatorVariables(folder: string, javaHome = findJava()): Record<string, string> {
  return {
    ...binaryVariables(folder),
    JAVA_HOME: javaHome,
    PATH: [join(javaHome, "bin"), dirname(process.execPath), process.env.PATH].join(delimiter),
    FIREBASE_FUNCTIONS_DISCOVERY_OUTPUT_PATH: folder,
    FUNCTIONS_DISCOVERY_TIMEOUT: "120",
    CI: "1",
    npm_config_offline: "true",
    METADATA_SERVER_DETECTION: "none",
  };
}

async function launchIn(folder: string, options: LaunchOptions): Promise<Launched> {
  const { importFrom, exportTo } = options;
  const env = { ...process.env, ...emulatorVariables(folder) };
  const flags = [
    ...["--project", PROJECT_ID, ...(await writeWorkspace(folder, options))],
    ...(importFrom ? ["--import", resolve(importFrom)] : []),
    ...(exportTo ? ["--export-on-exit", resolve(exportTo)] : []),
  ];
  // Detached, so that a Ctrl-C reaches only this process, and the emulators are stopped once.
  const keeper = spawn(
    process.execPath,
    [packageFile("dist/cli/emulators/keeper.js"), findFirebase(), ...flags],
    {
      cwd: folder,
      env,
      detached: true,
      windowsHide: true,
      stdio: ["pipe", "pipe", "ignore"],
    },
  );
  const ended = Promise.all([text(keeper.stdout), once(keeper, "exit")]).then(([output]) => output);
  const failure = ended.then((output) => Promise.reject(explain(output)));
  failure.catch(() => undefined);
  const stop = async (): Promise<void> => {
    keeper.stdin.destroy();
    const output = await ended;
    if (exportTo && (keeper.exitCode !== 0 || output.includes("Export failed"))) throw explain(output);
  };
  const read = (name: string): string => {
    try {
      return readFileSync(join(folder, name), "utf8");
    } catch {
      return "";
    }
  };
  while (!read("hub")) await Promise.race([setTimeout(100), failure]);
  // firebase-tools reports this, and carries on without any trigger.
  if (read("emulators.log").includes("Failed to load function definition")) await stop().then(() => failure);
  return { ...(await askHub(read("hub"))), folder, failure, stop };
}

/** Starts Google's emulators, on loopback. They end with this process, however it ends. */
export async function launchEmulators(options: LaunchOptions = {}): Promise<Launched> {
  for (let attempt = 1; ; attempt++) {
    const folder = mkdtempSync(join(tmpdir(), "roundkeeper-"));
    try {
      return await launchIn(folder, options);
    } catch (error) {
      rmSync(folder, { recursive: true, force: true });
      // Another program can take a port between the check and the start.
      if (!(error instanceof PortTaken) || attempt === ATTEMPTS) throw error;
    }
  }
}
