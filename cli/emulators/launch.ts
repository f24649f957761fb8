import { spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync } from "node:fs";
import { createRequire } from "node:module";
import { constants, tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { required } from "../../functions/src/core/index.js";
import { packageFile } from "../packageFiles.js";
import { UserError } from "../userError.js";
import { binaryVariables } from "./binaries.js";
import { EmulatorsMissing, findJava } from "./java.js";
import { askHub, hubIn, locatorPath, PROJECT_ID, type Emulators } from "./running.js";
import { removeWorkspace } from "./cleanUp.js";
import { IMPORT_FOLDER, writeWorkspace, type WorkspaceOptions } from "./workspace.js";

export interface Launched extends Emulators {
  /** Holds the logs, until the emulators stop. */
  readonly folder: string;
  /** Rejects if the emulators end by themselves. */
  readonly failure: Promise<never>;
  /** Lets other commands find and use these emulators. */
  share(): void;
  /** Hands Ctrl-C and its like to `handler`. Until then they end the process at once. */
  onSignal(handler: (signal: NodeJS.Signals) => void): void;
  stop(): Promise<void>;
}

const ATTEMPTS = 3;
const OUTPUT_KEPT = 20_000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

class PortTaken extends UserError {}

/** Exits with the status that a shell gives for this signal. */
export const exitBy = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);

function explain(output: string): UserError {
  const lines = stripVTControlCharacters(output).trim().split("\n").slice(-12).join("\n");
  if (/port taken|address already in use|EADDRINUSE/i.test(output)) {
    return new PortTaken(`The emulators found no free ports:\n${lines}`);
  }
  if (/ENOSPC|No space left/.test(output)) {
    return new UserError(`The emulators stopped, because the disk that holds ${tmpdir()} is full.`);
  }
  if (/downloading/i.test(lines)) {
    return new EmulatorsMissing(
      "The Firestore and Pub/Sub emulators could not be downloaded. Go online once, or install the Google Cloud " +
        "CLI with its components cloud-firestore-emulator and pubsub-emulator.",
    );
  }
  return new UserError(`The emulators stopped. Their last words:\n${lines}`);
}

function spawnFirebase(folder: string, javaHome: string, flags: readonly string[]): ChildProcess {
  const preload = pathToFileURL(packageFile("dist/cli/emulators/endWithLauncher.js")).href;
  const firebase = createRequire(import.meta.url).resolve("firebase-tools/lib/bin/firebase.js");
  const command = [firebase, "emulators:start", "--project", PROJECT_ID, ...flags];
  return spawn(process.execPath, ["--import", preload, ...command], {
    cwd: folder,
    detached: process.platform !== "win32",
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    env: {
      ...process.env,
      ...binaryVariables(folder),
      JAVA_HOME: javaHome,
      PATH: [join(javaHome, "bin"), dirname(process.execPath), process.env.PATH].join(delimiter),
      TMPDIR: folder,
      TEMP: folder,
      FIREBASE_FUNCTIONS_DISCOVERY_OUTPUT_PATH: folder,
      FUNCTIONS_DISCOVERY_TIMEOUT: "120",
      // These keep a local run on loopback: no message of the day, version check or search for credentials.
      CI: "1",
      npm_config_offline: "true",
      METADATA_SERVER_DETECTION: "none",
    },
  });
}

/** Whatever was to be kept has been saved by now, so the emulators are ended at once. */
function killTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // All of them have ended already.
  }
}

async function launchOnce(javaHome: string, options: WorkspaceOptions): Promise<Launched> {
  const folder = mkdtempSync(join(tmpdir(), "roundkeeper-"));
  let child: ChildProcess | undefined;
  let handleSignal: (signal: NodeJS.Signals) => void = exitBy;
  const onSignal = (signal: NodeJS.Signals): void => handleSignal(signal);
  const cleanUp = (): void => {
    if (child) killTree(child);
    removeWorkspace(folder, child?.pid);
    // Last, so that a second Ctrl-C, such as the one npm passes on, cannot cut the clean-up short.
    process.off("exit", cleanUp);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  process.on("exit", cleanUp);
  for (const signal of SIGNALS) process.on(signal, onSignal);

  try {
    await writeWorkspace(folder, options);
    const flags = options.startFrom ? ["--import", IMPORT_FOLDER] : [];
    const firebase = (child = spawnFirebase(folder, javaHome, flags));
    let output = "";
    const ended = once(firebase, "exit");
    const failure = ended.then(() => Promise.reject(explain(output)));
    const ready = new Promise<void>((resolve, reject) => {
      const hear = (chunk: Buffer): void => {
        output = (output + chunk.toString()).slice(-OUTPUT_KEPT);
        // firebase-tools would report this and carry on without any trigger.
        if (output.includes("Failed to load function definition")) reject(explain(output));
        if (output.includes("All emulators ready")) resolve();
      };
      firebase.stdout?.on("data", hear);
      firebase.stderr?.on("data", hear);
    });
    await Promise.race([ready, failure]);
    const emulators = await askHub(required(hubIn(locatorPath(folder)), "emulator hub"));
    return {
      ...emulators,
      folder,
      failure,
      share() {
        copyFileSync(locatorPath(folder), locatorPath());
      },
      onSignal(handler) {
        handleSignal = handler;
      },
      async stop() {
        cleanUp();
        await ended;
      },
    };
  } catch (error) {
    cleanUp();
    throw error;
  }
}

/** Starts Google's Firestore, Functions, Auth and Pub/Sub emulators. They end with this process, however it ends. */
export async function launchEmulators(options: WorkspaceOptions = {}): Promise<Launched> {
  const javaHome = findJava();
  for (let attempt = 1; ; attempt++) {
    try {
      return await launchOnce(javaHome, options);
    } catch (error) {
      // Another program can take a port between the check and the start.
      if (!(error instanceof PortTaken) || attempt === ATTEMPTS) throw error;
    }
  }
}
