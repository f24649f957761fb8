import { strToU8, zipSync } from "fflate";
import { existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { UserError } from "../userError.js";
import { onPath } from "./java.js";

const CACHE = process.env.FIREBASE_EMULATORS_PATH ?? join(homedir(), ".cache/firebase/emulators");

/** Whether firebase-tools has downloaded this emulator before. */
export function isDownloaded(name: "firestore" | "pubsub" | "ui"): boolean {
  return existsSync(CACHE) && readdirSync(CACHE).some((file) => file.split("-").includes(name));
}

function inCloudSdk(file: string): string | undefined {
  const roots = onPath("gcloud", process.env).map((gcloud) => dirname(dirname(gcloud)));
  return roots.map((root) => join(root, "platform", file)).find((path) => existsSync(path));
}

/** The Cloud CLI's jar has no main class, and firebase-tools runs `java -jar`, so a second jar names one. */
function firestoreLauncher(folder: string, jar: string): string {
  const manifest = [
    "Manifest-Version: 1.0",
    // A manifest's line holds 72 bytes, and goes on after a space.
    "Main-Class: com.google.cloud.datastore.emulator.firestore.",
    " CloudFirestore",
    "Class-Path: firestore.jar",
    "",
  ];
  const launcher = join(folder, "firestore-launcher.jar");
  symlinkSync(jar, join(folder, "firestore.jar"));
  writeFileSync(launcher, zipSync({ "META-INF/MANIFEST.MF": strToU8(manifest.join("\r\n")) }));
  return launcher;
}

/** firebase-tools changes the mode of what it runs, which fails on a file of the system's. */
function pubsubLauncher(folder: string, script: string): string {
  const launcher = join(folder, "pubsub.sh");
  writeFileSync(launcher, `#!/bin/sh\nexec '${script.replaceAll("'", "'\\''")}' "$@"\n`);
  return launcher;
}

const FROM_CLOUD_SDK = [
  ["firestore", "cloud-firestore-emulator/cloud-firestore-emulator.jar", firestoreLauncher],
  ["pubsub", "pubsub-emulator/bin/cloud-pubsub-emulator", pubsubLauncher],
] as const;

/**
 * firebase-tools downloads the two Java emulators on first use. Where the Google Cloud CLI has them already,
 * these variables point to its copies, so that no network is needed.
 */
export function binaryVariables(folder: string): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const [name, file, launcher] of FROM_CLOUD_SDK) {
    const variable = `${name.toUpperCase()}_EMULATOR_BINARY_PATH`;
    const named = process.env[variable];
    if (named && !existsSync(named)) {
      throw new UserError(`${variable} names ${named}, which does not exist. Correct it, or unset it.`);
    }
    const copy = named || isDownloaded(name) || process.platform === "win32" ? undefined : inCloudSdk(file);
    if (copy) variables[variable] = launcher(folder, copy);
  }
  return variables;
}
