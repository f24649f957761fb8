import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { poll } from "../../cli/backend/poll.js";
import { seedFile } from "../../cli/market/files.js";
import { runCliIn, scratchFolder } from "../support/cli.js";
import { builtServer } from "../support/ownServer.js";

function processes() {
  const lines = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat=,comm="], { encoding: "utf8" })
    .trim()
    .split("\n");
  return lines
    .map((line) => line.trim().split(/\s+/))
    .map(([pid, parent, state, name]) => ({
      pid: Number(pid),
      parent: Number(parent),
      state: state!,
      name: name!,
    }))
    .filter(({ state }) => !state.startsWith("Z"));
}

function descendantsOf(pid, all = processes()): typeof all {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

/** Holds Firestore's usual port, unless another program does already. */
async function takeUsualPort() {
  const server = createServer().listen(8080, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening").catch(() => undefined);
}

async function startEmulators(home) {
  const launcher = await builtServer(home, ["--emulators"]);
  async function endBy(signal) {
    const started = descendantsOf(launcher.child.pid);
    expect(started.filter(({ name }) => name.endsWith("java"))).toHaveLength(2);
    await launcher.stop(signal);
    const survivors = () => processes().filter(({ pid }) => started.some((one) => one.pid === pid));
    await poll("every process to end", () => Promise.resolve(survivors().length === 0));
  }
  return { site: await (await fetch(`${launcher.url}/emulators.json`)).json(), url: launcher.url, endBy };
}

test("--emulators keeps its games by Firebase's own export, and no signal leaves a process or a log behind", async () => {
  await takeUsualPort();
  const home = scratchFolder();
  const create = (id) =>
    runCliIn(home, "experiment", "create", seedFile("against-bots.json").path, "--id", id);
  const first = await startEmulators(home);
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(first.site.firestorePort).not.toBe(8080);
  expect(await create("kept")).toMatchObject({ status: 0 });
  await first.endBy("SIGINT");
  expect(readdirSync(home)).toEqual(["roundkeeper-emulator-data"]);

  const again = await startEmulators(home);
  expect(await runCliIn(home, "audit", "kept")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("is what its log gives"),
  });
  await again.endBy("SIGKILL");
  expect(readdirSync(home).filter((name) => !name.endsWith(".json"))).toEqual(["roundkeeper-emulator-data"]);
}, 300_000);
