// What goes between Roundkeeper's own server and Firebase, here on the emulators.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { serverOn } from "../../cli/backend/locate.js";
import { backendOn, type Target } from "../../cli/backend/target.js";
import { exportFlood } from "../../cli/flood/export.js";
import { readGameFile } from "../../cli/flood/gameFile.js";
import { playFile } from "../../cli/flood/play/playFile.js";
import { JsonFile } from "../../cli/files/jsonFile.js";
import { WorldDriver } from "../../cli/football/driver.js";
import { packageFile } from "../../cli/packageFiles.js";
import { connectToServer, resultOf } from "../../client/server/index.js";
import { getDoc, statePath } from "../../functions/src/runtime/index.js";
import { DataFolder } from "../../server/index.js";
import { marketOn, verdict } from "../market/liveMarket.js";
import { documentsUnder, emulatorBackend } from "../support/backend.js";
import { runCli, runCliIn, scratchFolder } from "../support/cli.js";
import { accepted, builtServer, ownServer, PASSWORD } from "../support/ownServer.js";
import { readerOn } from "../support/reader.js";

const firebase = await emulatorBackend();

test("the recorded workshop has the same export from the server and from the emulators", async () => {
  const file = readGameFile(JsonFile.read(packageFile("seed/flood/workshop-2025.json")));
  async function exportFrom(backend) {
    const { workshops, tables } = await playFile(backend, file);
    const folder = scratchFolder();
    await exportFlood(readerOn(backend.store), workshops[0]!, folder);
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      name.includes("."),
    );
    // What cannot be the same in two runs: the times, a step's seconds, and the ids that were drawn.
    const drawn = new RegExp([workshops[0]!.split("/")[1], ...tables.map(({ id }) => id)].join("|"), "g");
    const lasting = (text) => text.replace(/\d{4}-[\d-]+T[\d:.]+Z(,[\d.]+$)?/gm, "TIME").replace(drawn, "ID");
    return Object.fromEntries(names.map((name) => [name, lasting(readFileSync(join(folder, name), "utf8"))]));
  }
  const [ours, theirs] = [await exportFrom(await ownServer()), await exportFrom(firebase)];
  expect(ours["player-rounds.csv"]!.trim().split("\n").length).toBeGreaterThan(96);
  expect(ours).toEqual(theirs);
});

async function serverIn(home) {
  const server = await builtServer(home, ["--port", "0"]);
  const target = (await serverOn(new DataFolder(join(home, "roundkeeper-data"))))!;
  onTestFinished(() => target.close());
  return { ...server, ...backendOn(target), target };
}

const fieldsUnder = async (backend: { target: Target }, path) =>
  (await documentsUnder(backend, path)).map(({ path, data }) => ({ path, data }));

async function copy(direction, home, project = inject("emulators").projectId) {
  const { status, stdout, stderr } = await runCli(
    "copy",
    direction,
    "--project",
    project,
    "--data",
    join(home, "roundkeeper-data"),
    "--json",
  );
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test("copy takes games and hosts to a project, where they go on, and never replaces one", async () => {
  const home = scratchFolder();
  const server = await serverIn(home);
  const host = await accepted(server.url, await server.target.admin.addLink(null), "traveller@example.org");
  const world = await WorldDriver.create(server, { name: "Copied", npcClubs: 3 });
  await resultOf(world.operator.act("pause", {}));
  const market = await marketOn(server, { settings: { stageSeconds: 600 } });
  await market.skipTo("ProducerChoice");
  const { code } = await resultOf(market.host.act("issueRejoinCode", { seat: "p1" }));
  const dueAtOn = async ({ store }) => Number((await getDoc(store, statePath(market.host.path)))!.data.dueAt);
  const [before, dueAt] = [await fieldsUnder(server, world.path), await dueAtOn(server)];
  await server.stop();

  expect(await copy("to", home)).toMatchObject({ games: [market.host.path, world.path], skipped: [] });
  expect(await fieldsUnder(firebase, world.path)).toEqual(before);
  expect(await firebase.target.auth.getUserByEmail("traveller@example.org")).toMatchObject({
    uid: host.current!.uid,
    customClaims: { host: true, operator: true },
    passwordHash: expect.any(String),
  });
  await firebase.until(
    "the time of the copy to be given back",
    async () => (await dueAtOn(firebase)) > dueAt,
  );
  const phone = await firebase.phone();
  await resultOf(phone.join(code));
  expect(await verdict(phone.market(market.host.id).act("offer", { round: 1, quality: "high" }))).toBe(
    "applied",
  );

  const played = await fieldsUnder(firebase, market.host.path);
  expect(await copy("to", home)).toMatchObject({
    games: [],
    skipped: [market.host.path, world.path],
    accounts: 0,
  });
  expect(await fieldsUnder(firebase, market.host.path)).toEqual(played);
  for (const path of [market.host.path, `${world.path}/clubs/npc1`])
    expect(await runCli("audit", path)).toMatchObject({ status: 0 });
});

test("copy brings games and hosts from a project to a new folder, with the move that was waiting", async () => {
  const market = await marketOn(firebase, { hostPaced: true });
  await market.skipTo("ProducerChoice");
  const { docs: members } = await firebase.store.query({ collection: `${market.host.path}/members` });
  const uidOf = (test) => members.find(({ data }) => test(data))!.id;
  // No trigger runs in a project of its own, so a move stays pending there.
  const quiet = await emulatorBackend("demo-quiet");
  const move = {
    uid: uidOf(({ seat }) => seat === "p1"),
    type: "offer",
    payload: { round: 1, quality: "high" },
    status: "pending",
    createdAt: new Date(),
  };
  const docs = [
    ...(await fieldsUnder(firebase, market.host.path)),
    ...(await fieldsUnder(firebase, `joinCodes/${market.code}`)),
    { path: `${market.host.path}/actions/waiting`, data: move },
    { path: "notes/own", data: {} },
  ];
  await quiet.store.commit(docs.map((doc) => ({ op: "set", ...doc })));
  const uid = uidOf(({ role }) => role === "host");
  await quiet.target.auth.createUser({ uid, email: "host@example.org", password: PASSWORD });
  await quiet.target.users.setRole(uid, "host", true);

  const home = scratchFolder();
  expect(await copy("from", home, "demo-quiet")).toMatchObject({
    games: [market.host.path],
    documents: docs.length - 1,
    accounts: 1,
  });
  const server = await serverIn(home);
  const host = await connectToServer(server.url, {
    login: { email: "host@example.org", password: PASSWORD },
  });
  await host
    .market(market.host.id)
    .root()
    .until(({ openStage }) => openStage.name === "ProducerChoice");
  await host
    .market(market.host.id)
    .view("players", "p1")
    .until(({ hasActed }) => hasActed);
  host.close();
  expect(await runCliIn(home, "audit", market.host.id)).toMatchObject({ status: 0 });
});
