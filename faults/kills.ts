// Kills a local server at random moments while all three games are being played, and starts it again each time.
// It measures how much play was lost, and audits every stored unit.
import { Command } from "commander";
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { EmulatorBackend, withEmulators } from "../cli/backend/emulatorBackend.js";
import { poll } from "../cli/backend/poll.js";
import { exitBy } from "../cli/emulators/launch.js";
import { askHub, findRunning, locatorPath, readLocator } from "../cli/emulators/running.js";
import { footballDemo } from "../cli/football/demo/demo.js";
import { WorldDriver } from "../cli/football/driver.js";
import { games, unitTypeAt } from "../cli/games.js";
import { seedOption, wholeNumber } from "../cli/options.js";
import { NO_PROGRESS } from "../cli/output/progress.js";
import { packageFile } from "../cli/packageFiles.js";
import { randomFor, required } from "../functions/src/core/index.js";
import { allDocs, auditUnit, getDoc, parentOf, type Store } from "../functions/src/runtime/index.js";
import type { Backend } from "../testing/index.js";

const MOST_LOSS_MS = 5000;
const PLAY_MS = { least: 1000, most: 8000 };
/** The wait for a kill begins once the games have taken this many steps since the start. */
const STEPS_BEFORE = 20;
/** Holds the time, rewritten all along. After a restart it says how old the save is. */
const CLOCK = "killTrial/clock";

/** The sample world has a fixed id, so it could be played only once. */
async function playLeague(backend: Backend): Promise<void> {
  const world = await WorldDriver.create(backend, { name: "Trial", npcClubs: 6, settings: { league: true } });
  for (;;) await world.advance("week");
}

/** The load, in a process of its own, because its phones would wait for a dead server for good. */
async function playForever(): Promise<void> {
  await withEmulators(required(await findRunning(), "emulators"), (backend) =>
    Promise.all(
      games.map(async (game) => {
        for (;;) await (game.demo === footballDemo ? playLeague(backend) : game.demo(backend, NO_PROGRESS));
      }),
    ),
  );
}

async function startServer(temp: string, data: string) {
  const command = [packageFile("dist/cli/main.js"), "start", "--no-samples", "--data", data];
  const env = { ...process.env, TMPDIR: temp };
  rmSync(locatorPath(temp), { force: true });
  const launcher = spawn(process.execPath, command, { env, stdio: ["ignore", "ignore", "inherit"] });
  process.on("exit", () => launcher.kill("SIGKILL"));
  const { origins, pid } = await poll("the server", () => {
    if (launcher.exitCode !== null) throw new Error("The server did not start.");
    return Promise.resolve(readLocator(locatorPath(temp)));
  });
  const backend = new EmulatorBackend(await askHub(new URL(required(origins[0], "hub")).host));
  return { launcher, emulatorGroup: pid, backend, env };
}

async function auditAll(store: Store): Promise<{ units: number; inputs: number; differences: string[] }> {
  const states = await allDocs(store, { collection: "state", group: true });
  const audits = [];
  for (const path of states.map((state) => parentOf(state.path))) {
    audits.push(await auditUnit(store, required(unitTypeAt(path), `type of ${path}`), path));
  }
  return {
    units: audits.length,
    inputs: audits.reduce((sum, { inputs }) => sum + inputs, 0),
    differences: audits.flatMap(({ path, difference }) => (difference ? [`${path}: ${difference}`] : [])),
  };
}

/** Returns how many steps the games took meanwhile. */
async function playUntilKill({ admin, store }: EmulatorBackend, ms: number): Promise<number> {
  const logged = async (): Promise<number> =>
    (await admin.firestore.collectionGroup("log").count().get()).data().count;
  const noteTime = (): Promise<unknown> =>
    store.commit([{ op: "set", path: CLOCK, data: { at: Date.now() } }]);
  const before = await logged();
  await poll("the games", async () => (await noteTime(), (await logged()) >= before + STEPS_BEFORE));
  for (const until = Date.now() + ms; Date.now() < until; await setTimeout(50)) await noteTime();
  return (await logged()) - before;
}

async function kill(child: ChildProcess): Promise<void> {
  if (child.kill("SIGKILL")) await once(child, "exit");
}

async function trial({ kills, seed }: { kills: number; seed: string }): Promise<void> {
  process.setMaxListeners(0);
  process.on("SIGINT", exitBy);
  const temp = mkdtempSync(join(tmpdir(), "roundkeeper-kills-"));
  const data = join(temp, "data");
  let server = await startServer(temp, data);
  let worst = 0;
  let faults = 0;
  for (let number = 1; number <= kills; number++) {
    const { launcher, emulatorGroup, backend, env } = server;
    const load = spawn(process.execPath, [fileURLToPath(import.meta.url), "load"], {
      env,
      stdio: ["ignore", "ignore", "inherit"],
    });
    process.on("exit", () => load.kill("SIGKILL"));
    const steps = await playUntilKill(backend, randomFor(seed, number).int(PLAY_MS.least, PLAY_MS.most));
    if (load.exitCode !== null) throw new Error("The games stopped before the kill.");
    const killedAt = Date.now();
    // Every process at once, as in a power cut: none gets the chance to tidy up.
    const killed = Promise.all([kill(launcher), kill(load)]);
    process.kill(-emulatorGroup, "SIGKILL");
    await killed;
    await backend.close();

    server = await startServer(temp, data);
    const { store } = server.backend;
    const lost = killedAt - Number((await getDoc(store, CLOCK))?.data.at ?? 0);
    const { units, inputs, differences } = await auditAll(store);
    worst = Math.max(worst, lost);
    faults += differences.length;
    console.log(
      `Kill ${number}, after ${steps} steps: lost ${lost} ms; audited ${inputs} inputs of ${units} units.`,
    );
    for (const difference of differences) console.log(`  ${difference}`);
  }
  await server.backend.close();
  server.launcher.kill("SIGINT");
  await once(server.launcher, "exit");
  console.log(`${kills} kills: the worst lost ${worst} ms, and ${faults} audits failed.`);
  if (worst > MOST_LOSS_MS || faults > 0) {
    console.log(`The saves are in ${data}.`);
    process.exitCode = 1;
  } else rmSync(temp, { recursive: true });
}

const program = new Command("kills")
  .option("--kills <count>", "how often to kill the server", wholeNumber(1, 1000), 20)
  .addOption(seedOption())
  .action(trial);
program.command("load", { hidden: true }).action(playForever);
await program.parseAsync();
