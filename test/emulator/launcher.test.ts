import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { poll } from "../../cli/backend/poll.js";
import { askHub, hubIn, locatorPath } from "../../cli/emulators/running.js";
import { packageFile } from "../../cli/packageFiles.js";
import { scratchFolder } from "../support/cli.js";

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

test.each(["SIGINT", "SIGKILL"] as const)(
  "it copes with a taken port, and %s leaves nothing behind",
  async (signal) => {
    await takeUsualPort();
    const [temp, cwd] = [scratchFolder(), scratchFolder()];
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
    expect((await askHub(hub)).firestore).not.toMatch(/:8080$/);
    const started = descendantsOf(launcher.pid);
    expect(started.filter(({ name }) => name.endsWith("java"))).toHaveLength(2);

    launcher.kill(signal);
    // It removes its folder after it has ended the others.
    await once(launcher, "exit");
    const survivors = () => processes().filter(({ pid }) => started.some((one) => one.pid === pid));
    await poll("every process to end", () => Promise.resolve(survivors().length === 0));
    await expect(askHub(hub)).rejects.toThrow("fetch failed");
    expect([...readdirSync(cwd), ...readdirSync(temp)]).toEqual([]);
  },
);
