// The built command, on real files.
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { serverOn } from "../../cli/backend/locate.js";
import { backendOn } from "../../cli/backend/target.js";
import { designIn, seedFile } from "../../cli/market/files.js";
import { connectToServer, resultOf } from "../../client/server/index.js";
import { killTrial } from "../../bench/killTrial.js";
import { startProcess } from "../../bench/serverProcess.js";
import { DataFolder, openForReading, openOffline } from "../../server/index.js";
import { marketOn } from "../market/liveMarket.js";
import { runCliIn, scratchFolder } from "../support/cli.js";
import { accepted, builtServer, PASSWORD, post } from "../support/ownServer.js";

async function serving(home = scratchFolder(), flags = ["--port", "0"], options = {}) {
  const server = await builtServer(home, flags, options);
  const folder = new DataFolder(join(home, "roundkeeper-data"));
  const target = (await serverOn(folder))!;
  onTestFinished(() => target.close());
  const run = (...args: string[]) => runCliIn(home, ...args);
  const filesWith = (text) =>
    readdirSync(folder.path).filter((name) =>
      readFileSync(join(folder.path, name), "latin1").toLowerCase().includes(text.toLowerCase()),
    );
  return { ...server, ...backendOn(target), home, folder, run, filesWith };
}

const firstLinkOf = (server) => /Become the host: .*#\/welcome\/(\S+)/.exec(server.output())?.[1];

test("from an empty start the first host gets the samples, and a restart has the same address and no link", async () => {
  const home = scratchFolder();
  const first = await startProcess(["--port", "0"], { home });
  await accepted(first.url, firstLinkOf(first)!, "first@example.org");
  expect(await first.stop()).toBe(130);

  const again = await serving(home, []);
  expect([again.url, firstLinkOf(again)]).toEqual([first.url, undefined]);
  const host = await connectToServer(again.url, {
    login: { email: "first@example.org", password: PASSWORD },
  });
  expect(await host.hosted("floodWorkshops").get()).toHaveLength(1);
  expect(await host.footballWorld("demo").act("pause", {})).toMatchObject({ status: "applied" });
  host.close();

  const { token } = await post(again.url, "sign-in", { email: "first@example.org", password: PASSWORD });
  const { link } = JSON.parse((await again.run("invite", "first@example.org", "--json")).stdout);
  expect(again.filesWith("first@example.org")).not.toEqual([]);
  for (const secret of [PASSWORD, token, link.split("/").at(-1)]) expect(again.filesWith(secret)).toEqual([]);
  expect(
    ["", "roundkeeper.db", "server.json"].map((name) => statSync(join(again.folder.path, name)).mode & 0o077),
  ).toEqual([0, 0, 0]);
  await again.run("delete-account", "first@example.org", "--yes");
  expect(again.filesWith("first@example.org")).toEqual([]);
  expect(await again.run("doctor")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("All 19 checks passed"),
  });
});

test("a second server, or a taken port, gets a message, and the first goes on", async () => {
  const server = await serving();
  await expect(builtServer(server.home)).rejects.toThrow(
    `in use by another Roundkeeper server (process ${server.child.pid})`,
  );
  await marketOn(server);
  await server.stop();
  const { port } = new URL(server.url);
  const squatter = createServer().listen(Number(port), "127.0.0.1");
  onTestFinished(() => void squatter.close());
  await once(squatter, "listening");
  await expect(builtServer(server.home)).rejects.toThrow(
    `Another program has taken port ${port}. Phones know`,
  );
});

test("with --no-data nothing is left, and commands find the server all the same", async () => {
  const home = scratchFolder();
  const server = await builtServer(home, ["--no-data", "--port", "0"]);
  expect(await runCliIn(home, "list", "--json")).toMatchObject({ status: 0, stdout: "[]\n" });
  expect((await runCliIn(home, "backup", "b.db")).stderr).toContain("started with --no-data");
  await server.stop("SIGTERM");
  expect(readdirSync(home)).toEqual([]);
});

test("list, audit and export read a folder after a kill, and a backup that was made during play", async () => {
  const server = await serving();
  const market = await marketOn(server, { name: "Kept", hostPaced: true });
  await market.skipTo("ProducerChoice");
  let isPlaying = true;
  const playing = (async () => {
    while (isPlaying) await market.host.retry();
  })();
  expect(await server.run("backup", "backup.db")).toMatchObject({ status: 0 });
  isPlaying = false;
  await playing;
  expect((await server.run("backup", "backup.db")).stderr).toContain("exists already. Nothing was changed");
  await server.stop("SIGKILL");

  for (const source of [[], ["--data", "backup.db"]]) {
    const [listed, audited, exported] = await Promise.all(
      [["list"], ["audit", market.host.id], ["export", market.host.id, "--out", `out${source.length}`]].map(
        (args) => server.run(...args, ...source),
      ),
    );
    expect([listed.stdout, audited.stdout, exported.status]).toEqual([
      expect.stringContaining("Kept"),
      expect.stringContaining("is what its log gives"),
      0,
    ]);
  }
  await expect(builtServer(server.home, ["--restore", "backup.db"])).rejects.toThrow(
    "--restore replaces nothing",
  );
  await builtServer(server.home, [
    "--restore",
    "backup.db",
    "--data",
    "new",
    "--port",
    new URL(server.url).port,
  ]);
  expect(await market.offer("p1", "high")).toBe("applied");
});

const overwrite = (at) => (file) => writeFileSync(file, readFileSync(file).fill("damage", at, at + 4096));

test.each([
  ["its start overwritten", overwrite(0), "the file is damaged"],
  ["a page overwritten", overwrite(4096 * 2), "the file is damaged"],
  ["its end cut off", (file) => truncateSync(file, 20_000), "the file is damaged"],
  ["nothing left in it", (file) => truncateSync(file, 0), "is damaged, or is no database"],
  [
    "a newer release's tables",
    (file) => writeFileSync(file, readFileSync(file).fill(9, 63, 64)),
    "written by a newer release",
  ],
])("a database with %s is named, and left as it is", async (_, damage, cause) => {
  const server = await serving();
  await marketOn(server);
  await server.stop();
  damage(server.folder.database);
  const bytes = readFileSync(server.folder.database);
  await expect(builtServer(server.home)).rejects.toThrow(
    new RegExp(`status 1:\\nroundkeeper-data/roundkeeper.db.*${cause}.*Nothing was changed.\\n$`),
  );
  expect(readFileSync(server.folder.database).equals(bytes)).toBe(true);
});

test("when the disk takes no more, the server says so and stops, and all that it acknowledged is kept", async () => {
  // A limit on the size of a file fails a write as a full disk does, and needs no mount.
  const through = ["bash", "-c", 'trap "" XFSZ; ulimit -f 1500; exec "$@"', "-"];
  const server = await serving(undefined, undefined, { through });
  const host = await server.phone("host");
  const created: string[] = [];
  let waiting;
  for (let isUp = true; isUp;) {
    const market = host.market();
    waiting = resultOf(market.act("create", { producers: [{}], consumers: [{}] })).then(() =>
      created.push(market.path),
    );
    isUp = await Promise.race([waiting.then(() => true), server.ended.then(() => false)]);
  }
  expect(await server.ended).toBe(1);
  expect(server.output()).toMatch(/roundkeeper.db: the disk is full[^\n]*\n$/);
  expect(created.length).toBeGreaterThan(2);

  const again = await serving(server.home, []);
  await waiting;
  expect((await again.store.query({ collection: "marketGames" })).docs.map(({ path }) => path)).toEqual(
    created.sort(),
  );
});

test("after an erasure or a deletion is answered, no file holds a byte of it", async () => {
  const server = await serving();
  const study = (await server.phone("host")).marketExperiment();
  const { joinCode } = await resultOf(study.act("create", designIn(seedFile("against-bots.json"))));
  // Many, so that SQLite has moved rows between pages.
  const ids = Array.from({ length: 40 }, (_, i) => `person${i}x`);
  await Promise.all(
    ids.map(async (participantId) =>
      resultOf(
        (await server.phone()).join(joinCode, {
          participantId,
          parameters: { note: `${participantId}-note` },
        }),
      ),
    ),
  );
  const market = await marketOn(server, { name: "Forgettable" });
  expect(["person7x", "person8x", "Forgettable"].map((text) => server.filesWith(text).length > 0)).toEqual([
    true,
    true,
    true,
  ]);

  await resultOf(study.act("erase", { participantId: "person7x" }));
  expect(server.filesWith("person7x")).toEqual([]);
  await resultOf(market.host.delete());
  expect(["Forgettable", market.code].flatMap(server.filesWith)).toEqual([]);

  // A backup that is under way holds the old pages, and a kill comes before it has ended.
  const reader = openForReading(server.folder.database);
  await openOffline(reader).get(["a/b"]);
  expect((await server.run("erase", study.id, "person8x")).stderr).toContain(
    "Another program is reading the database",
  );
  await server.stop("SIGKILL");
  reader.exec("commit");
  const again = await serving(server.home, []);
  await vi.waitFor(() => expect(again.filesWith("person8x")).toEqual([]), { timeout: 30_000, interval: 200 });

  expect(await again.run("delete", study.id, "--yes")).toMatchObject({ status: 0, stderr: "" });
  expect([...ids, study.id].flatMap(again.filesWith)).toEqual([]);
});

test("kills under load lose nothing that a phone has heard of, and leave every audit clean", async () => {
  const { faults, heard, finishedGames } = await killTrial(scratchFolder(), 3, "test");
  expect(faults).toEqual([]);
  expect([heard > 100, finishedGames >= 3]).toEqual([true, true]);
});
