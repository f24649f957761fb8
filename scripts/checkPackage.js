// Installs the package, the client and the functions folder as users and a deploy would, and runs them.
// Name parts to run only those: functions, tutorial, git.
import { execFileSync } from "node:child_process";
import assert from "node:assert/strict";
import getPort from "get-port";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { tutorial } from "./tutorial.js";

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

/** @type {(cwd: string, script: string, variables: Record<string, string>) => string} */
const shell = (cwd, script, variables) =>
  execFileSync("bash", ["-ec", script], { cwd, encoding: "utf8", env: { ...process.env, ...variables } });

const APP = `
import { connect, type Client } from "roundkeeper/client";
import { connectToEmulator } from "roundkeeper/client/emulator";
import { connectToServer } from "roundkeeper/client/server";
import * as flood from "roundkeeper/flood";
import { recoverFitness } from "roundkeeper/football";
import * as market from "roundkeeper/market";

export function neverCalled(client: Client): void {
  void client.market("m").act("offer", { round: 1, quality: "high" });
  // @ts-expect-error The types reach the app: there is no such quality.
  void client.market("m").act("offer", { round: 1, quality: "best" });
}
const fitness: number = recoverFitness({ fitness: 70, stamina: 80 }, 1);
console.log(fitness, typeof connect, typeof connectToEmulator, typeof connectToServer, Object.keys(flood).length > 0, Object.keys(market).length > 0);
`;

const CLIENT_APP = `
import { connect, resultOf, type Client } from "roundkeeper-client";
import { connectToServer } from "roundkeeper-client/server";
import { contract } from "./contract.js";

export async function neverCalled(client: Client): Promise<string | null | undefined> {
  const place = await resultOf(client.join("K7QM-2XPD"));
  // @ts-expect-error Only the collection tells what was joined.
  void place.joined.seat;
  // @ts-expect-error There is no such quality.
  void client.market("m").act("offer", { round: 1, quality: "best" });
  // @ts-expect-error There is no such view.
  void client.floodTable("t").view("secrets", 1);
  // @ts-expect-error There is no such action.
  void client.footballWorld("w").act("cheat", {});
  void client.game<typeof contract>("commons").act("give", { round: 1, tokens: 2 });
  // @ts-expect-error A game of one's own is typed too.
  void client.game<typeof contract>("commons").act("give", { round: 1 });
  return place.collection === "floodGroups" ? place.joined.seat : undefined;
}
console.log(typeof connect, typeof connectToServer, contract.collection);
`;

/** @type {(name: string, ...sources: string[]) => string} */
function appWith(name, ...sources) {
  const app = join(scratch, name);
  mkdirSync(app);
  writeFileSync(
    join(app, "package.json"),
    JSON.stringify({ private: true, type: "module", allowScripts: { re2: false } }),
  );
  run(app, "npm", "install", ...sources, ...QUIET);
  return app;
}

/** @type {(app: string, source: string) => string} */
function compileAndRun(app, source) {
  writeFileSync(join(app, "app.ts"), source);
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  run(app, "node", tsc, "app.ts", "--strict", "--module", "nodenext", "--skipLibCheck");
  return run(app, "node", "app.js");
}

/** @type {(name: string, app: string) => void} */
function checkInstall(name, app) {
  assert.equal(compileAndRun(app, APP), "97 function function function true true\n");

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

async function checkFunctionsAlone() {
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
  const source = await import(pathToFileURL(join(root, "dist/functions/src/index.js")).href);
  assert.deepEqual(names, Object.keys(source));
  console.log(`functions/, copied alone, installs and loads ${names.length} functions.`);
}

/** Returns the folder of an app that has only the client. */
function checkClientAlone() {
  const tarball = run(root, "node", "scripts/packClient.js", scratch).trim();
  const app = appWith("client", "firebase@12", "zod@4", tarball, `roundkeeper@file:${tarball}`);
  cpSync(join(root, "examples/commons/contract.ts"), join(app, "contract.ts"));
  for (const name of ["firebase-tools", "firebase-admin", "firebase-functions"])
    assert.ok(!existsSync(join(app, "node_modules", name)), `The client brings ${name}.`);
  assert.equal(compileAndRun(app, CLIENT_APP), "function function commons\n");
  const count = run(app, "npm", "ls", "--all", "--parseable").trim().split("\n").length - 1;
  console.log(
    `The client alone installs ${count} packages, the Firebase SDK's among them, and its types work.`,
  );
  return app;
}

/** Another program may have the tutorial's ports. @type {(config: string) => Promise<void>} */
async function moveToFreePorts(config) {
  const project = JSON.parse(readFileSync(config, "utf8"));
  for (const name of [...Object.keys(project.emulators), "hub", "logging", "eventarc", "tasks"])
    project.emulators[name] = { host: "127.0.0.1", port: await getPort() };
  project.emulators.firestore.websocketPort = await getPort();
  writeFileSync(config, JSON.stringify(project));
}

async function emulatorVariables() {
  const launch = await import(pathToFileURL(join(root, "dist/cli/emulators/launch.js")).href);
  return { ...launch.emulatorVariables(scratch), TMPDIR: scratch };
}

/** Follows docs/tutorial.md in an empty folder. At the end, the client alone plays the same duel. */
async function checkTutorial() {
  // The build is fresh, and the install from git tries `prepare`.
  run(root, "npm", "pack", "--ignore-scripts", "--pack-destination", scratch, "--loglevel=error");
  const [tarball = ""] = readdirSync(scratch).filter((name) => name.endsWith(".tgz"));
  const clientApp = checkClientAlone();
  const project = join(scratch, "project");
  mkdirSync(project);

  let output = "";
  for (const { file, language, text } of tutorial) {
    if (file) {
      mkdirSync(dirname(join(project, file)), { recursive: true });
      writeFileSync(join(project, file), text);
    } else if (language === "text") {
      for (const line of text.trim().split("\n"))
        assert.ok(output.includes(line), `No "${line}" in:\n${output}`);
    } else if (text.includes("emulators:exec")) {
      const play = readFileSync(join(project, "lib/duel/play.js"), "utf8");
      writeFileSync(join(clientApp, "play.js"), play.replaceAll("roundkeeper/client", "roundkeeper-client"));
      await moveToFreePorts(join(project, "firebase.json"));
      const withClient = text.replace("node lib/duel/play.js", "$& && node ../client/play.js");
      output = shell(project, withClient, await emulatorVariables());
      assert.equal(output.match(/^Winners: p2, p1$/gm)?.length, 2, output);
    } else {
      // No dependency needs its install script, and one of firebase-tools' would compile C++.
      const hasTools = existsSync(join(project, "node_modules/firebase-tools"));
      assert.ok(!(hasTools && text.includes("firebase-tools")), "The package brings firebase-tools.");
      output = shell(project, text, { TARBALL: join(scratch, tarball), npm_config_ignore_scripts: "true" });
    }
  }
  console.log("The tutorial's project passes its tests, and plays a duel and a market on the emulators.");
  checkInstall("npm pack", project);
}

const PARTS = {
  functions: checkFunctionsAlone,
  tutorial: checkTutorial,
  git: () => checkInstall("git", appWith("git", `git+${pathToFileURL(root).href}`)),
};
const named = process.argv.slice(2);
for (const name of named) assert.ok(name in PARTS, `There is no part "${name}".`);
for (const [name, check] of Object.entries(PARTS))
  if (named.length === 0 || named.includes(name)) await check();
