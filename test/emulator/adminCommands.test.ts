import { expect, test } from "vitest";
import { resultOf } from "../../client/receipt.js";
import { runCli } from "../support/cli.js";
import { emulatorBackend } from "../support/emulators.js";

const backend = await emulatorBackend();

test("list finds a game, audit passes it, and after tampering audit names the first difference", async () => {
  const market = (await backend.phone("host")).market();
  await resultOf(
    market.act("create", { name: "Audited", hostPaced: true, producers: [{}], consumers: [{}] }),
  );
  const [listed, audited] = await Promise.all([runCli("list", "--json"), runCli("audit", market.id)]);
  expect(JSON.parse(listed.stdout)).toContainEqual(
    expect.objectContaining({ path: market.path, name: "Audited" }),
  );
  expect(audited).toMatchObject({ status: 0, stdout: expect.stringContaining("is what its log gives") });

  await backend.store.commit([{ op: "update", path: `${market.path}/players/c1`, data: { wallet: 500 } }]);
  const { status, stdout } = await runCli("audit", market.path, "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout).difference).toBe(
    `${market.path}/players/c1, wallet: 500 is stored, and the log gives 0`,
  );
});

test("list dates a game by what it noted itself, since an import resets Firestore's own times", async () => {
  const [noted, logged] = [new Date("2025-03-01"), new Date("2024-02-01")];
  const docs = {
    "floodScenarios/new": {},
    "floodScenarios/new/state/current": { createdAt: noted },
    "floodScenarios/old": {},
    "floodScenarios/old/state/current": { body: "{" },
    "floodScenarios/old/log/0000000001": { at: logged },
  };
  await backend.store.commit(Object.entries(docs).map(([path, data]) => ({ op: "set", path, data })));
  const [listed, refused] = await Promise.all([runCli("list", "--json"), runCli("delete", "old", "--yes")]);
  expect(JSON.parse(listed.stdout).slice(0, 2)).toMatchObject([
    { path: "floodScenarios/old", createdAt: logged.toISOString() },
    { path: "floodScenarios/new", createdAt: noted.toISOString() },
  ]);
  expect(refused.stderr).toContain("add --damaged");
  await Promise.all(["old", "new"].map((id) => runCli("delete", id, "--yes", "--damaged")));
  expect((await backend.store.get(Object.keys(docs))).docs.filter(Boolean)).toEqual([]);
});

test("delete asks first, and then leaves nothing of a game, not even its code", async () => {
  const phone = await backend.phone("host");
  const market = phone.market();
  const { joinCode } = await resultOf(market.act("create", { producers: [{}], consumers: [{}] }));
  expect((await runCli("delete", market.id)).stderr).toContain("Add --yes");
  expect(await phone.lookUp(joinCode)).toBeDefined();
  expect((await runCli("delete", market.id, "--yes")).stdout).toBe(`${market.path} was deleted.\n`);
  expect(await phone.lookUp(joinCode)).toBeUndefined();
  expect(await backend.admin.firestore.doc(market.path).listCollections()).toEqual([]);
});

test("grant gives and takes one role, and keeps the other", async () => {
  const { auth } = backend.admin;
  const { uid, email } = await auth.createUser({ email: "host@example.org" });
  await auth.setCustomUserClaims(uid, { operator: true });
  await runCli("grant", "host", email!);
  expect((await auth.getUser(uid)).customClaims).toEqual({ operator: true, host: true });
  await runCli("grant", "operator", uid, "--revoke");
  expect((await auth.getUser(uid)).customClaims).toEqual({ host: true });
});

test.each([
  [
    ["grant", "host", "nobody@example.org"],
    'There is no user "nobody@example.org". They must have signed in once.\n',
  ],
  [["audit", "floodGroups/none"], "Nothing is stored at floodGroups/none.\n"],
])("roundkeeper %j names the cause", async (args, stderr) => {
  expect(await runCli(...args)).toEqual({ status: 1, stdout: "", stderr });
});
