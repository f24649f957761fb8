import { expect, test } from "vitest";
import { resultOf } from "../../client/receipt.js";
import { runCli } from "../support/cli.js";
import { documentsUnder, liveBackend } from "../support/backend.js";

const backend = await liveBackend();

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
    "floodScenarios/new/state/current": {},
    "floodScenarios/new/log/0000000001": { at: noted },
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
  expect(await documentsUnder(backend, market.path)).toEqual([]);
});

test("no role goes to whoever has registered an address that they have not proved", async () => {
  const { users } = backend.target;
  await users.add({ uid: "squatter", email: "ada@example.org", password: null, roles: [], isOwner: false });
  expect(await runCli("grant", "host", "ada@example.org")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"ada@example.org" is not verified'),
  });
  expect((await users.named()).find(({ uid }) => uid === "squatter")?.roles).toEqual([]);
});

test("grant gives and takes one role, and keeps the other; delete-account takes all", async () => {
  const { users } = backend.target;
  const rolesOf = async (uid) => (await users.named()).find((user) => user.uid === uid)?.roles;
  await users.add({
    uid: "granted",
    email: "host@example.org",
    password: null,
    roles: ["operator"],
    isOwner: false,
  });
  await runCli("grant", "host", "Host@example.org");
  expect(await rolesOf("granted")).toEqual(["host", "operator"]);
  await runCli("grant", "operator", "granted", "--revoke");
  expect(await rolesOf("granted")).toEqual(["host"]);
  expect((await runCli("delete-account", "host@example.org")).stderr).toContain("Add --yes");
  await runCli("delete-account", "host@example.org", "--yes");
  expect(await rolesOf("granted")).toBeUndefined();
});

test.each([
  [
    ["grant", "host", "nobody@example.org"],
    'There is no user "nobody@example.org". They must have signed in once.\n',
  ],
  [["grant", "king", "someone"], 'No game has the role "king". They have: host, operator.\n'],
  [["audit", "floodGroups/none"], "Nothing is stored at floodGroups/none.\n"],
])("roundkeeper %j names the cause", async (args, stderr) => {
  expect(await runCli(...args)).toEqual({ status: 1, stdout: "", stderr });
});
