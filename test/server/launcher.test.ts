import { getAuth } from "firebase/auth";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { EmulatorBackend } from "../../cli/backend/emulatorBackend.js";
import { poll } from "../../cli/backend/poll.js";
import { askHub, hubIn, locatorPath } from "../../cli/emulators/running.js";
import { unitTypeAt } from "../../cli/games.js";
import { packageFile } from "../../cli/packageFiles.js";
import { resultOf } from "../../client/index.js";
import { auditUnit, getDoc, statePath } from "../../functions/src/runtime/index.js";
import { runCli, scratchFolder } from "../support/cli.js";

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

/** A server whose temporary files lie in a folder of their own. */
async function startServer(cwd) {
  const temp = scratchFolder();
  const launcher = spawn(
    process.execPath,
    [packageFile("dist/cli/main.js"), "start", "--serve", "--no-samples"],
    {
      cwd,
      env: { ...process.env, TMPDIR: temp },
      stdio: "ignore",
    },
  );
  onTestFinished(() => void launcher.kill());
  const hub = await poll("the emulators", () => Promise.resolve(hubIn(locatorPath(temp))));
  const emulators = await askHub(hub);
  const site = await (await fetch(`http://${emulators.hosting}/emulators.json`)).json();
  const asPhonesSeeIt = { auth: `127.0.0.1:${site.authPort}`, firestore: `127.0.0.1:${site.firestorePort}` };
  const backend = new EmulatorBackend({ ...emulators, ...asPhonesSeeIt });

  async function endBy(signal) {
    await backend.close();
    const started = descendantsOf(launcher.pid);
    expect(started.filter(({ name }) => name.endsWith("java"))).toHaveLength(2);
    launcher.kill(signal);
    await once(launcher, "exit");
    const survivors = () => processes().filter(({ pid }) => started.some((one) => one.pid === pid));
    await poll("every process to end", () => Promise.resolve(survivors().length === 0));
    await expect(askHub(hub)).rejects.toThrow("fetch failed");
    expect(readdirSync(temp)).toEqual([]);
  }
  return { backend, endBy, addresses: { ...asPhonesSeeIt, hosting: emulators.hosting } };
}

test("games, accounts and clocks outlive a Ctrl-C, and no signal leaves a process or a log behind", async () => {
  await takeUsualPort();
  const cwd = scratchFolder();
  const first = await startServer(cwd);
  expect(first.addresses.firestore).not.toMatch(/:8080$/);
  const second = await runCli("start", "--data", join(cwd, "roundkeeper-data"));
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining("in use by another") });

  const market = (await first.backend.phone("host")).market();
  const plan = { settings: { stageSeconds: 600 }, producers: [{}], consumers: [{}] };
  const { joinCode } = await resultOf(market.act("create", plan));
  const player = await first.backend.signIn();
  const token = await getAuth(player.firestore.app).currentUser.getIdToken();
  await resultOf((await first.backend.phone()).join(joinCode));
  await resultOf((await first.backend.phone()).join(joinCode));
  await resultOf(market.advance({ name: "ProducerChoice", round: 1 }));
  const dueAtOn = async ({ store }) => Number((await getDoc(store, statePath(market.path))).data.dueAt);
  const dueAt = await dueAtOn(first.backend);
  await first.backend.store.commit([{ op: "set", path: "notes/last", data: { just: "before" } }]);
  await first.endBy("SIGINT");

  const stoppedAt = Date.now();
  const again = await startServer(cwd);
  const { backend } = again;
  expect(again.addresses).toEqual(first.addresses);
  expect((await getDoc(backend.store, "notes/last")).data).toEqual({ just: "before" });
  // A page that is reloaded asks this, with the token that it had.
  const lookUp = `http://${again.addresses.auth}/identitytoolkit.googleapis.com/v1/accounts:lookup?key=any`;
  const headers = { "Content-Type": "application/json" };
  const account = await fetch(lookUp, { method: "POST", headers, body: JSON.stringify({ idToken: token }) });
  expect(await account.json()).toMatchObject({ users: [{ localId: player.uid }] });

  const { createdAt: importedAt } = await getDoc(backend.store, "notes/last");
  await backend.until("the clock to be put back", async () => (await dueAtOn(backend)) > dueAt);
  expect((await dueAtOn(backend)) - dueAt).toBeGreaterThan(importedAt - stoppedAt);
  expect(await auditUnit(backend.store, unitTypeAt(market.path), market.path)).toMatchObject({
    difference: null,
  });
  await again.endBy("SIGKILL");
  expect(readdirSync(cwd)).toEqual(["roundkeeper-data"]);
});
