import { expect, test, vi } from "vitest";
import { Client, PermissionDenied, resultOf, ServerAccount, SignedOut } from "../../client/server/index.js";
import { accepted, bareSocket, memoryStorage, ownServer, PASSWORD, post } from "../support/ownServer.js";

const codeOf = (call: Promise<unknown>) =>
  call.then(
    () => "done",
    ({ code }) => code,
  );

async function withFirstHost(options = {}) {
  const server = await ownServer(options);
  return {
    ...server,
    first: await accepted(server.url, await server.admin.addLink(null, true), "first@example.org"),
  };
}

/** Opens a market as this account, and listens to its monitor. */
async function hosting(account: ServerAccount) {
  const transport = await account.connect();
  const market = new Client(transport).market();
  await resultOf(market.act("create", { producers: [{}], consumers: [{}] }));
  const ended = new Promise<Error>((resolve) =>
    market.view("monitor", "current").watch(() => undefined, resolve),
  );
  await market.root().get();
  return { ended: ended.finally(() => transport.close()) };
}

test("a player cannot make themselves a host, by any call or header", async () => {
  const { url, first } = await withFirstHost();
  const { token, account } = await post(url, "sign-up", { roles: ["host"], isOwner: true });
  expect(account).toEqual({ uid: expect.any(String), email: null, roles: [], isOwner: false });
  const own = { Authorization: `Bearer ${token}` };
  expect(
    await post(url, "add-password", { email: "me@example.org", password: PASSWORD, roles: ["host"] }, own),
  ).toMatchObject({ roles: [] });
  const calls = {
    invite: { roles: ["host"] },
    "password-link": { email: "first@example.org" },
    hosts: {},
    "revoke-roles": { uid: first.current!.uid },
  };
  for (const [name, body] of Object.entries(calls)) {
    expect((await post(url, name, body, own)).status, name).toBe(403);
    expect((await post(url, name, body, { Authorization: "Bearer owner" })).status, name).toBe(401);
  }
  for (const key of ["owner", "", token]) {
    expect(
      (await fetch(`${url}/admin`, { method: "POST", headers: { Authorization: `Bearer ${key}` } })).status,
    ).toBe(403);
  }
  expect(await (await bareSocket(url, "owner")).closed).toBe(4401);
  const { call } = await bareSocket(url, token);
  const create = { uid: account.uid, type: "create", payload: {}, status: "pending" };
  expect(await call({ op: "create", path: "marketGames/mine/actions/a", data: create })).toMatchObject({
    error: { code: "permission-denied" },
  });
});

test("a link works once, even for two who use it together, and not after a week", async () => {
  let lead = 0;
  const { url, admin, first } = await withFirstHost({ systemTime: () => Date.now() + lead });
  expect(first.current).toMatchObject({
    email: "first@example.org",
    roles: ["host", "operator"],
    isOwner: true,
  });
  const [link, late] = [await first.invite(["host"]), await first.invite(["host"])];
  expect(await codeOf(accepted(url, link, "no address"))).toBe("auth/invalid-email");
  expect(await codeOf(accepted(url, link, "a@example.org", "short"))).toBe("auth/weak-password");
  const both = await Promise.all(
    ["a", "b"].map((name) => codeOf(accepted(url, link, `${name}@example.org`))),
  );
  expect(both.sort()).toEqual(["auth/invalid-action-code", "done"]);
  expect((await first.hosts()).map(({ roles, isOwner }) => [roles, isOwner])).toEqual([
    [["host"], false],
    [["host", "operator"], true],
  ]);

  lead = 8 * 86_400_000;
  await vi.waitFor(async () =>
    expect((await admin.get([])).readAt).toBeGreaterThan(Date.now() + lead - 5000),
  );
  expect(await codeOf(first.readLink(late))).toBe("auth/invalid-action-code");
});

test("only the newest link for the first host works", async () => {
  const { url, admin } = await ownServer();
  const [older, newer] = [await admin.addLink(null, true), await admin.addLink(null, true)];
  expect(await codeOf(accepted(url, older, "a@example.org"))).toBe("auth/invalid-action-code");
  expect(await codeOf(accepted(url, newer, "a@example.org"))).toBe("done");
});

test("an invitation takes no account over, and gives no more than its maker has", async () => {
  const { url, first } = await withFirstHost();
  const colleague = await accepted(url, await first.invite(["host"]), "colleague@example.org");
  expect(await codeOf(colleague.invite(["operator"]))).toBe("permission-denied");
  expect(await codeOf(colleague.passwordLink("first@example.org"))).toBe("permission-denied");
  expect(
    await codeOf(accepted(url, await colleague.invite(["host"]), "FIRST@example.org", "my own choice")),
  ).toBe("auth/invalid-credential");
  const promoted = await accepted(url, await first.invite(["operator"]), "colleague@example.org");
  expect(promoted.current).toMatchObject({ uid: colleague.current!.uid, roles: ["host", "operator"] });
});

test("a host who loses the role stops hearing at once, and their invitations lapse", async () => {
  const { url, first } = await withFirstHost();
  const colleague = await accepted(url, await first.invite(["host"]), "colleague@example.org");
  const [{ ended }, link] = [await hosting(colleague), await colleague.invite(["host"])];
  await first.revokeRoles(colleague.current!.uid);
  expect(await ended).toBeInstanceOf(PermissionDenied);
  expect(await codeOf(first.readLink(link))).toBe("auth/invalid-action-code");
});

test("signing out ends that session, and a new password all of them", async () => {
  const { url, first } = await withFirstHost();
  async function anotherDevice(password) {
    const storage = memoryStorage();
    const account = await ServerAccount.open(url, { storage });
    await account.signIn(" First@Example.org", password);
    return { account, reopen: () => ServerAccount.open(url, { storage }), ...(await hosting(account)) };
  }
  const [laptop, tablet] = [await anotherDevice(PASSWORD), await anotherDevice(PASSWORD)];
  await laptop.account.signOut();
  expect(await laptop.ended).toBeInstanceOf(SignedOut);
  expect((await tablet.reopen()).current).toBeDefined();

  expect(await codeOf(first.changePassword("a guess", "the second one"))).toBe("auth/invalid-credential");
  await first.changePassword(PASSWORD, "the second one");
  expect(await tablet.ended).toBeInstanceOf(SignedOut);
  expect((await tablet.reopen()).current).toBeUndefined();

  const phone = await anotherDevice("the second one");
  const link = await first.passwordLink("first@example.org");
  expect(await first.readLink(link)).toEqual({ isForHost: true, email: "first@example.org" });
  expect((await accepted(url, link, "other@example.org", "the third one")).current).toEqual(first.current);
  expect(await phone.ended).toBeInstanceOf(SignedOut);
  expect(await codeOf(anotherDevice("the second one"))).toBe("auth/invalid-credential");
});

test("ten wrong passwords shut an address out of that account, even with the right one, and nobody else", async () => {
  const { url } = await withFirstHost();
  const signIn = (password, address) =>
    post(url, "sign-in", { email: "first@example.org", password }, { "X-Forwarded-For": address });
  const guesses = await Promise.all(
    Array.from({ length: 14 }, (_, i) => signIn(`guess ${i}`, `2001:db8::${i}`)),
  );
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(400), ...Array(4).fill(429)]);
  expect((await signIn(PASSWORD, "192.0.2.1, 2001:db8::99")).status).toBe(429);
  expect((await signIn(PASSWORD, "192.0.2.1")).status).toBe(200);
});

test.each([
  ["sign-in", { email: 7 }, 400, "email: 7 is not"],
  ["sign-in", { email: "a@example.org", password: "x".repeat(20_000) }, 413, "too large"],
  ["constructor", {}, 404, "no such call"],
])("a bad %s call is answered with its cause", async (name, body, status, cause) => {
  const { url } = await ownServer();
  expect(await post(url, name, body)).toMatchObject({
    status,
    error: { message: expect.stringContaining(cause) },
  });
});
