// Installs the package, and the functions folder, as a user and as a deploy would, and runs them.
import { execFileSync } from "node:child_process";
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "roundkeeper-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const QUIET = ["--no-audit", "--no-fund", "--loglevel=error"];

/** @type {(cwd: string, command: string, ...args: string[]) => string} */
const run = (cwd, command, ...args) =>
  execFileSync(command, args, {
    cwd,
    encoding: "utf8",
    maxBuffer: 1e8,
    stdio: ["ignore", "pipe", "inherit"],
  });

const APP = `
import { connect, type Client } from "roundkeeper/client";
import { connectToEmulator } from "roundkeeper/client/emulator";
import * as flood from "roundkeeper/flood";
import { recoverFitness } from "roundkeeper/football";
import * as market from "roundkeeper/market";

export function neverCalled(client: Client): void {
  void client.market("m").act("offer", { round: 1, quality: "high" });
  // @ts-expect-error The types reach the app: there is no such quality.
  void client.market("m").act("offer", { round: 1, quality: "best" });
}
const fitness: number = recoverFitness({ fitness: 70, stamina: 80 }, 1);
console.log(fitness, typeof connect, typeof connectToEmulator, Object.keys(flood).length > 0, Object.keys(market).length > 0);
`;

/** @type {(name: string, source: string) => void} */
function checkInstall(name, source) {
  const app = join(scratch, name);
  mkdirSync(app);
  writeFileSync(
    join(app, "package.json"),
    JSON.stringify({ private: true, type: "module", allowScripts: { re2: false } }),
  );
  run(app, "npm", "install", source, ...QUIET);

  writeFileSync(join(app, "app.ts"), APP);
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  run(app, "node", tsc, "app.ts", "--strict", "--module", "nodenext", "--skipLibCheck");
  assert.equal(run(app, "node", "app.js"), "97 function function true true\n");

  const play = [
    "--no",
    "roundkeeper",
    "play",
    "node_modules/roundkeeper/seed/flood/workshop-2025.json",
    "--json",
  ];
  const inProcess = run(app, "npx", ...play);
  assert.equal(JSON.parse(inProcess).playerRounds.length, 96);
  assert.equal(run(app, "npx", ...play, "--backend"), inProcess);
  console.log(`Installed from ${name}: the exports, their types and \`play --backend\` work.`);
}

function checkFunctionsAlone() {
  const copy = join(scratch, "functions");
  const isUploaded = (/** @type {string} */ path) => !["node_modules", "src"].includes(basename(path));
  cpSync(join(root, "functions"), copy, { recursive: true, filter: isUploaded });
  run(copy, "npm", "ci", ...QUIET);
  // Games load on first use, so the entry point alone would not show a missing package.
  const modules = readdirSync(join(copy, "lib"), { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".js"),
  );
  const script = `for (const file of ${JSON.stringify(modules)}) await import("./lib/" + file);
    console.log(Object.keys(await import("./lib/index.js")).join());`;
  const names = run(copy, "node", "--input-type=module", "-e", script).trim().split(",");
  for (const name of ["onDiceRolled", "onStageEnded", "onFootballTick"])
    assert.ok(names.includes(name), name);
  console.log(`functions/, copied alone, installs and loads ${names.length} functions.`);
}

checkFunctionsAlone();
run(root, "npm", "pack", "--pack-destination", scratch, "--loglevel=error");
const [tarball = ""] = readdirSync(scratch).filter((name) => name.endsWith(".tgz"));
checkInstall("npm pack", join(scratch, tarball));
checkInstall("git", `git+${pathToFileURL(root).href}`);
