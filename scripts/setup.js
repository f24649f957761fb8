// Installs and builds whatever is missing or stale. It runs before node_modules exists, so it imports only Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const SOURCES = [
  "functions/src",
  "functions/vite.config.js",
  "testing",
  "reports",
  "client",
  "server",
  "cli",
  "faults",
  "bench",
  "scripts",
  "web",
  "tsconfig.json",
];

/** @type {(path: string) => string[]} */
const filesIn = (path) => {
  if (!existsSync(path)) return [];
  return statSync(path).isFile() ? [path] : readdirSync(path).flatMap((name) => filesIn(join(path, name)));
};

/** @type {(paths: string[]) => string} */
const fingerprint = (paths) =>
  paths
    .flatMap(filesIn)
    .reduce((hash, file) => hash.update(file).update(readFileSync(file)), createHash("sha256"))
    .digest("hex");

/**
 * Runs a command unless its inputs are as they were when it last succeeded. Its output goes to
 * standard error, which keeps standard output clean for `--json`.
 * @param {{ label: string, command: string, inputs: string[], stamp: string, force?: boolean }} task
 */
function refresh({ label, command, inputs, stamp, force = false }) {
  const current = fingerprint(inputs);
  if (!force && existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  console.error(`${label}…`);
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error(`${label} failed: \`${command}\` says why above.`);
    process.exit(1);
  }
  writeFileSync(stamp, current);
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Roundkeeper needs Node.js 20.19 or newer; this is ${process.versions.node}.`);
  process.exit(1);
}

refresh({
  label: "Installing packages",
  command: "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error",
  inputs: ["package-lock.json"],
  stamp: "node_modules/.installed",
});
refresh({
  label: "Building",
  command: "node scripts/build.js",
  inputs: [...SOURCES, "package-lock.json"],
  stamp: "dist/.built",
  force: process.argv.includes("--force") || !existsSync("functions/lib"),
});
