// A game that is none of ours, from its module alone: in the app, in the commands, and while it is being written.
import { strFromU8, unzipSync } from "fflate";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";
import {
  becomeHost,
  card,
  download,
  follow,
  gameIdOf,
  inviteLink,
  LAPTOP,
  lookAt,
  newPhone,
  sees,
  tap,
  test,
} from "../browser/phones.js";
import { runCliIn, scratchFolder } from "../support/cli.js";
import { builtServer } from "../support/ownServer.js";

/** A project that has installed the package, with both examples as TypeScript. */
function project() {
  const home = scratchFolder();
  cpSync(packageFile("examples"), join(home, "src"), { recursive: true });
  writeFileSync(join(home, "package.json"), '{"type": "module"}');
  mkdirSync(join(home, "node_modules"));
  symlinkSync(packageFile(), join(home, "node_modules/roundkeeper"));
  symlinkSync(packageFile("node_modules/zod"), join(home, "node_modules/zod"));
  const edit = (file, from, to) =>
    writeFileSync(join(home, "src", file), readFileSync(join(home, "src", file), "utf8").replace(from, to));
  return { home, edit, run: (...args: string[]) => runCliIn(home, ...args) };
}

async function open(scope, rounds) {
  await scope.getByLabel("Rounds").fill(rounds);
  await scope.getByLabel("Seconds").fill("600");
  await scope.getByRole("button", { name: "Open a game" }).click();
}

test("the plain page hosts and plays it, and every command knows it", async () => {
  const { home, edit, run } = project();
  edit("commons/contract.ts", 'collection: "commons",', '$& hostClaim: "teacher",');
  const server = await builtServer(home, ["src/commons/triggers.ts", "src/duel/rules.ts", "--port", "0"]);
  const host = await newPhone(/Become the host: +(\S+)/.exec(server.output())![1]);
  await becomeHost(host, "first@example.org");
  await host.getByRole("link", { name: "Duels" }).waitFor();
  await follow(host, "Commons");
  await open(host, "1");
  const ann = await newPhone(await inviteLink(host));
  await ann.getByLabel("Your name").fill("Ann");
  await tap(ann, "Join");
  await sees(card(host, "Players"), "Ann");
  await tap(host, "Start");
  await sees(host, "The game cannot start now.");
  await tap(host, "Add a bot");
  await sees(card(host, "Players"), "Bot");
  await tap(host, "Start");
  await sees(card(host, "Players"), "Awaited");
  await lookAt(host, "plain-host");
  await ann.getByLabel("Tokens").fill("4");
  await tap(ann, "Give");
  await sees(card(ann, "Earnings"), "40");
  expect(await card(ann, "Earnings").getByRole("row").count()).toBe(2);
  await lookAt(ann, "plain-player");

  const id = gameIdOf(host);
  const downloaded = strFromU8(unzipSync((await download(host, "CSV files")).bytes)["earnings.csv"]!);
  expect(downloaded.trim().split(/\r?\n/)).toEqual([
    "document,round,seat,gave,earned",
    "1_p1,1,p1,4,40",
    "1_p2,1,p2,20,24",
  ]);
  await run("export", id, "--out", "data");
  expect(readFileSync(join(home, "data/earnings.csv"), "utf8")).toBe(downloaded);
  expect((await run("list")).stdout).toContain(`commons/${id}`);
  expect(await run("grant", "teacher", "first@example.org")).toMatchObject({ status: 0 });
  await run("backup", "backup.db");
  expect(await run("audit", id, "--data", "backup.db", "--module", "src/commons/rules.ts")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("is what its log gives"),
  });
  expect(await run("delete", id, "--yes")).toMatchObject({ status: 0 });
  await sees(ann, "You have no place in this game");

  await run("rules", "src/commons/rules.ts", "--only");
  const written = (name) => JSON.parse(readFileSync(join(home, "contract", name), "utf8"));
  expect(written("commons.schema.json").$defs.givePayload.required).toEqual(["round", "tokens"]);
  expect(written("games.json")).toEqual(
    ((await (await fetch(`${server.url}/games.json`)).json()) as object[]).slice(0, 1),
  );
});

test("dev shows phones side by side, and a save changes the game that they are playing", async () => {
  const { home, edit } = project();
  const dev = spawn(process.execPath, [packageFile("dist/cli/main.js"), "dev", "src/duel/triggers.ts"], {
    cwd: home,
    env: { ...process.env, TMPDIR: home },
  });
  const ended = once(dev, "close");
  onTestFinished(async () => void (dev.kill("SIGINT"), await ended));
  let output = "";
  for (const stream of [dev.stdout, dev.stderr]) stream.on("data", (chunk) => (output += chunk));
  const printed = (pattern) => vi.waitFor(() => expect(output).toMatch(pattern), { timeout: 60_000 });
  await printed(/Play in a browser/);
  const page = await newPhone(/Play in a browser: (\S+)/.exec(output)![1], { viewport: LAPTOP });
  const [first, second] = [1, 2].map((number) => page.frameLocator(`[title="Phone ${number}"]`));
  await open(first, "3");
  await second!.getByRole("button", { name: "Join", exact: true }).click();
  async function pick() {
    await second!.getByLabel("Hand", { exact: true }).selectOption("Rock");
    await second!.getByRole("button", { name: "Pick", disabled: false }).click();
  }
  await pick();
  await second!.getByText("Your move counts.").waitFor();

  edit("duel/rules.ts", "const BEATS", "const BEATS BEATS");
  await printed(/triggers.ts cannot be loaded: .*rules.ts:\d+/s);
  edit("duel/rules.ts", /BEATS BEATS(.*)You have picked a hand already/s, "BEATS$1No take-backs");
  await pick();
  await second!.getByText("No take-backs.").waitFor();
  edit("duel/contract.ts", 'pick: { by: "player",', '$& about: "Shake three times.",');
  await first!.getByText("Shake three times.").waitFor();
});
