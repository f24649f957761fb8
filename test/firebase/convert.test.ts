// test/firebase/released holds what each release left on a disk: the first an export of the emulators, and the second
// a data folder. They are never edited.
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fileTarget } from "../../cli/backend/locate.js";
import { packageFile } from "../../cli/packageFiles.js";
import { Client, connectToServer, resultOf } from "../../client/server/index.js";
import { runCliIn, scratchFolder } from "../support/cli.js";
import { accepted, builtServer } from "../support/ownServer.js";

const released = (...names) => packageFile("test/firebase/released", ...names);
const FLAGS = ["--data", "games", "--port", "0"];

function homeWith(release) {
  const home = scratchFolder();
  cpSync(released(release), join(home, "games"), { recursive: true });
  return home;
}

async function signIn(url, email?, password?) {
  const client = await connectToServer(url, email && { login: { email, password } });
  onTestFinished(() => client.close());
  return client;
}

test("the second release's folder opens whole, and its old files are named until they are deleted", async () => {
  const home = homeWith("second");
  expect((await runCliIn(home, "list", "--data", "games")).stderr).toContain("Convert it first");
  const server = await builtServer(home, FLAGS);
  const run = (...args: string[]) => runCliIn(home, ...args);
  const games = JSON.parse(readFileSync(released("second.list.json"), "utf8"));
  expect(JSON.parse((await run("list", "--json")).stdout)).toEqual(games);
  for (const { path } of games) expect(await run("audit", path)).toMatchObject({ status: 0 });

  // Its stage had 600 seconds, and the save was made in the first minute.
  const market = (await signIn(server.url, "host@example.org", "a long password")).market("timed");
  const { stageEndsAt, openStage } = await market.root().until();
  expect([openStage.name, stageEndsAt!.getTime() - Date.now() > 400_000]).toEqual(["ProducerChoice", true]);
  const player = await signIn(server.url, "player@example.org", "another password");
  expect(await player.market("timed").view("members", player.uid).get()).toBeDefined();
  expect(await player.market().act("create", {} as never)).toMatchObject({
    refusal: { code: "not-allowed" },
  });
  const { code } = await resultOf(market.act("issueRejoinCode", { seat: "c1" }));
  expect(await (await signIn(server.url)).join(code)).toMatchObject({ status: "applied" });
  expect(await player.lookUp("MJJDLFUZ")).toMatchObject({ id: "study" });

  // The app of that release made hosts without passwords.
  const link = /The host of Study: .*welcome\/(\S+)/.exec(server.output())![1]!;
  const line = await (await accepted(server.url, link, "study@example.org")).connect();
  expect(await new Client(line).hosted("marketExperiments").get()).toMatchObject([{ id: "study" }]);
  line.close();

  expect(
    readdirSync(join(home, "games")).filter((name) => !/^(roundkeeper\.db|server\.|\.gitignore)/.test(name)),
  ).toEqual([]);
  expect(readdirSync(join(home, "games-old-saves"))).toEqual(expect.arrayContaining(["current", "previous"]));
  expect(existsSync(join(home, "games/.gitignore"))).toBe(true);
  const warning = "games-old-saves holds the saves from before the conversion";
  expect(await run("erase", "study", "A1EXAMPLE0WORK")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(warning),
  });
  await server.stop();
  const again = await builtServer(home, FLAGS);
  expect([again.output().includes(warning), again.output().includes("Converting")]).toEqual([true, false]);
  rmSync(join(home, "games-old-saves"), { recursive: true });
  expect(await run("delete", "study", "--yes")).toMatchObject({ status: 0, stderr: "" });
});

test("an export of the first release opens with every document as it was, and is played on", async () => {
  const home = homeWith("first");
  const server = await builtServer(home, FLAGS);
  const revive = (_, value) => (value?.$timestamp ? new Date(value.$timestamp) : value);
  const lines = readFileSync(packageFile("test/formats/v1/flood.jsonl"), "utf8").trim().split("\n");
  const settled = lines
    .map((line) => JSON.parse(line, revive))
    .filter(({ path, data }) => /\/(log|playerRounds)\/|^joinCodes/.test(path) && data);
  const file = fileTarget(join(home, "games"));
  const { docs } = await file.store.get(settled.map(({ path }) => path));
  await file.close();
  expect(docs.map((doc) => doc?.data)).toMatchObject(settled.map(({ data }) => data));

  const table = (await signIn(server.url, "first@example.org", "the first password")).floodTable(
    "h7y9ptadut3cu6un",
  );
  expect(await table.act("goToStep", { round: 2, step: "dice" })).toMatchObject({ status: "applied" });
  expect(await table.roll(2, { pluvial: 1, fluvial: 7 })).toMatchObject({ status: "applied" });
  expect(await runCliIn(home, "audit", table.path)).toMatchObject({ status: 0 });
});

test("a damaged save, or a machine without the emulators, converts nothing and moves nothing", async () => {
  const home = homeWith("second");
  const env = { FIRESTORE_EMULATOR_BINARY_PATH: join(home, "none.jar") };
  await expect(builtServer(home, FLAGS, { env })).rejects.toThrow(
    /none.jar, which does not exist.*Nothing was changed/s,
  );
  appendFileSync(join(home, "games/current/firestore_export/all_namespaces/all_kinds/output-0"), "x");
  await expect(builtServer(home, FLAGS)).rejects.toThrow(
    /output-0 is not as it was saved.*rename games\/current to "damaged"/s,
  );
  expect(readdirSync(join(home, "games"))).toEqual(expect.arrayContaining(["current", "previous"]));
  expect(["games/roundkeeper.db", "games-old-saves"].filter((name) => existsSync(join(home, name)))).toEqual(
    [],
  );
});
