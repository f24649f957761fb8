import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, test, vi } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";
import { connectToServer, resultOf } from "../../client/server/index.js";
import { LIMITS } from "../../functions/src/core/index.js";
import { limitSockets } from "../../server/address.js";
import { SERVER_LIMITS } from "../../server/index.js";
import { Turns } from "../../server/sockets/turns.js";
import { marketOn, seats, verdict } from "../market/liveMarket.js";
import { bareSocket, ownServer, post } from "../support/ownServer.js";

const times = <T>(count: number, make: (i: number) => T) => Array.from({ length: count }, (_, i) => make(i));
const tally = (words: string[]) =>
  words.reduce((counts, word) => ({ ...counts, [word]: (counts[word] ?? 0) + 1 }), {});
const outcome = ({ error }) => error?.code ?? "done";

async function stranger({ url, admin }, address?: string) {
  const { token, account } = await admin.signIn([]);
  return { uid: account.uid, token, ...(await bareSocket(url, token, address)) };
}

test("a hall of 500 behind one address signs up, mistypes a code, joins and plays, within every limit", async () => {
  const server = await ownServer();
  const host = await server.phone("host");
  const markets = await Promise.all(
    times(50, async () => {
      const market = host.market();
      const plan = { hostPaced: true, producers: seats(4), consumers: seats(6) };
      return { market, code: (await resultOf(market.act("create", plan))).joinCode! };
    }),
  );
  const verdicts = await Promise.all(
    times(500, async (i) => {
      const { market, code } = markets[i % 50]!;
      const phone = await connectToServer(server.url);
      const mistyped = await verdict(phone.join(`${code}X`));
      const joined = await verdict(phone.join(code));
      const ready = await verdict(phone.market(market.id).act("ready", { round: 0, stage: "SelectRole" }));
      return { phone, all: [mistyped, joined, ready].join() };
    }),
  );
  for (const { phone } of verdicts) phone.close();
  expect(tally(verdicts.map(({ all }) => all))).toEqual({ "wrong-code,applied,applied": 500 });
});

test("the largest payloads that games take fit in a message, and a larger one is refused without losing the line", async () => {
  const server = await ownServer();
  const market = await marketOn(server, { hostPaced: true });
  const send = (phone, type, bytes) => verdict(phone.act(type, { text: "é".repeat(bytes / 2 - 10) }));
  expect(await send(market.phone("c1"), "ready", LIMITS.payloadBytes)).toBe("malformed-action");
  expect(await send((await server.phone("host")).market(), "create", LIMITS.createPayloadBytes)).toBe(
    "malformed-action",
  );
  expect(await send(market.phone("c1"), "ready", 1_000_000)).toBe("too-large");
  expect(await send(market.host, "ready", 1_000_000)).toBe("too-large");
  expect(await verdict(market.phone("c1").act("ready", { round: 0, stage: "SelectRole" }))).toBe("applied");

  const { socket, closed } = await stranger(server);
  socket.send("x".repeat(SERVER_LIMITS.messageBytes.player + 1));
  expect(await closed).toBe(1009);
});

const nested = (depth) => (depth === 0 ? 1 : { inner: nested(depth - 1) });

test("a call that cannot be read is refused with its cause, and only one without an id ends the connection", async () => {
  const server = await ownServer();
  const { token, account } = await server.admin.signIn(["host"]);
  const { call, socket, closed } = await bareSocket(server.url, token);
  const create = (payload) => ({
    op: "create",
    path: "marketGames/m/actions/a",
    data: { uid: account.uid, type: "create", status: "pending", payload },
  });
  const list = (query) => ({ op: "list", query: { collection: "footballWorlds", ...query } });
  const calls = [
    [{ op: "delete", path: "a/b" }, "invalid-argument"],
    [{ op: "get", path: "footballWorlds//x" }, "invalid-argument"],
    [{ op: "get", path: "marketGames/m/state/current" }, "permission-denied"],
    [{ op: "get", path: "footballWorlds/w/constructor/x" }, "permission-denied"],
    [{ op: "merge", path: "marketGames/m", data: [] }, "invalid-argument"],
    [create(nested(1000)), "invalid-argument"],
    [create(nested(30)), "malformed-action"],
    [create({ ["__proto__"]: 1 }), "malformed-action"],
    [list({ group: true }), "invalid-argument"],
    [list({ where: [["name\"') or 1 --", "==", 1]] }), "invalid-argument"],
    [list({ where: [["name') or 1 --", "==", 1]] }), "failed-precondition"],
    [
      list({
        orderBy: [
          ["name", "asc"],
          ["tick", "desc"],
        ],
      }),
      "failed-precondition",
    ],
    [list({ where: [["name", "==", "x".repeat(2000)]] }), "too-large"],
    [list({ where: [["name", ">", "') or 1 --\0"]], limit: 2 ** 53 - 1 }), "done"],
    [
      list({
        where: [
          ["name", "in", [{ a: [1] }, null, { __number__: "NaN" }]],
          ["tick", "==", { __date__: 1e30 }],
        ],
      }),
      "done",
    ],
  ] as const;
  for (const [fields, code] of calls)
    expect(outcome(await call(fields)), JSON.stringify(fields).slice(0, 200)).toBe(code);
  socket.send("null");
  expect(await closed).toBe(1007);
});

test("no value that a host may write breaks an index", async () => {
  const server = await ownServer();
  const { token, account } = await server.admin.signIn(["host"]);
  const { call } = await bareSocket(server.url, token);
  await server.store.commit([
    { op: "set", path: "marketGames/m", data: { hosts: [account.uid] } },
    { op: "set", path: `marketGames/m/members/${account.uid}`, data: { role: "host", seat: null } },
  ]);
  for (const where of [
    ["stage", "array-contains", 1],
    ["stage", ">", 1],
    ["stage.name", "==", 1],
  ] as const) {
    await server.store.query({ collection: "marketGames", where: [where] });
  }
  for (const stage of [
    { '"]$.\\': 1, name: { "\0": "\ud800" } },
    ["\0", { '"': [] }, 1, 1],
    { __number__: "Infinity" },
    "'",
  ]) {
    expect(outcome(await call({ op: "merge", path: "marketGames/m", data: { stage } }))).toBe("done");
  }
});

test("the app's files come compressed and cached, and a socket that piles up requests for them is dropped", async () => {
  const { url, port } = await ownServer({ app: packageFile("dist/web") });
  const page = await fetch(url);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    "content-encoding": "gzip",
    "cache-control": "no-cache",
    "content-type": "text/html; charset=utf-8",
  });
  const script = /\/assets\/[^"]+\.js/.exec(await page.text())![0];
  expect((await fetch(url + script, { method: "HEAD" })).headers.get("cache-control")).toContain("immutable");
  for (const path of ["/..%2f..%2fpackage.json", "/%E0%A4%A", "/assets"])
    expect((await fetch(url + path)).status).toBeOneOf([400, 404]);

  const socket = connect(port, "127.0.0.1").on("error", () => undefined);
  socket.write(`GET ${script} HTTP/1.1\r\nHost: x\r\n\r\n`.repeat(1000));
  await new Promise((resolve) => socket.resume().on("close", resolve));
  expect(socket.bytesRead).toBeLessThan(2_000_000);
});

test("a phone has 500 listeners, and one that stops frees its place", async () => {
  const { call, socket } = await stranger(await ownServer());
  const watch = () => call({ op: "watch", path: "footballWorlds/w" }).then(outcome);
  expect(tally(await Promise.all(times(502, watch)))).toEqual({ done: 500, "too-fast": 2 });
  socket.send('{"id":1,"op":"stop"}');
  expect(await watch()).toBe("done");
});

test("connections are limited for an account, an address and the server, and a host still gets in", async () => {
  const server = await ownServer({ limits: { connections: { account: 2, address: 3, server: 4 } } });
  const isIn = ({ socket }) => socket.readyState === socket.OPEN;
  const first = await stranger(server, "192.0.2.1");
  const again = () => bareSocket(server.url, first.token, "192.0.2.1");
  expect(isIn(await again())).toBe(true);
  expect(await (await again()).closed).toBe(4429);
  expect(isIn(await stranger(server, "192.0.2.1"))).toBe(true);
  expect(await (await stranger(server, "192.0.2.1")).closed).toBe(4429);
  expect(isIn(await stranger(server, "192.0.2.2"))).toBe(true);
  expect(await (await stranger(server, "192.0.2.3")).closed).toBe(4429);
  expect(isIn(await bareSocket(server.url, (await server.admin.signIn(["host"])).token, "192.0.2.1"))).toBe(
    true,
  );
});

test("an address that is no proxy has only so many sockets", () => {
  const http = createServer();
  limitSockets(http, { address: 2, server: 10 });
  const isDropped = (remoteAddress) => {
    const socket = { remoteAddress, on: () => undefined, destroy: vi.fn() };
    http.listeners("connection").at(-1)!(socket);
    return socket.destroy.mock.calls.length > 0;
  };
  expect(
    ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1", "192.0.2.2", ...times(3, () => "127.0.0.1")].map(
      isDropped,
    ),
  ).toEqual([false, false, true, false, false, false, false]);
});

test("an address makes only so many accounts", async () => {
  const { url } = await ownServer({ limits: { accountsPerAddress: { burst: 3, perMinute: 0.001 } } });
  const signUp = async (address) => (await post(url, "sign-up", {}, { "X-Forwarded-For": address })).status;
  expect(tally(await Promise.all(times(5, () => signUp("192.0.2.1"))))).toEqual({ 200: 3, 429: 2 });
  expect(await signUp("192.0.2.2")).toBe(200);
});

test("guesses at a code are limited for an account and an address, whether by look-up or by join", async () => {
  const slow = (burst) => ({ burst, perMinute: 0.001 });
  const server = await ownServer({
    limits: { wrongCodesPerAccount: slow(4), wrongCodesPerAddress: slow(6) },
  });
  const { host, code } = await marketOn(server, { hostPaced: true });
  const [first, second, elsewhere] = [
    await stranger(server, "192.0.2.1"),
    await stranger(server, "192.0.2.1"),
    await stranger(server, "192.0.2.2"),
  ];
  const lookUp = ({ call }, guess) => call({ op: "get", path: `joinCodes/${guess}` }).then(outcome);
  const join = ({ call, uid }, guess) =>
    call({
      op: "create",
      path: `${host.path}/actions/${guess}`,
      data: { uid, type: "join", status: "pending", payload: { code: guess } },
    }).then(outcome);
  expect(
    await Promise.all([
      lookUp(first, "A"),
      join(first, "B"),
      lookUp(first, code),
      lookUp(first, "C"),
      join(first, "D"),
    ]),
  ).toEqual(times(5, () => "done"));
  expect([await lookUp(first, code), await join(first, code)]).toEqual(["too-fast", "too-fast"]);
  expect(await Promise.all(["E", "F", "G"].map((guess) => lookUp(second, guess)))).toEqual([
    "done",
    "done",
    "too-fast",
  ]);
  expect(await lookUp(elsewhere, code)).toBe("done");

  const phone = await server.phone();
  const verdicts = [];
  for (const guess of "HIJKL") verdicts.push(await verdict(phone.join(guess)));
  expect(verdicts).toEqual([...times(4, () => "wrong-code"), "too-fast"]);
});

test("what a player, or an address of strangers, writes past the rate is refused and never stored", async () => {
  const slow = (burst) => ({ burst, perMinute: 0.001 });
  const server = await ownServer({ limits: { writesPerPlayer: slow(6), strangerWritesPerAddress: slow(5) } });
  const market = await marketOn(server, { consumers: seats(1), hostPaced: true });
  const ready = () => verdict(market.phone("c1").act("ready", { round: 0, stage: "SelectRole" }));
  expect(tally(await Promise.all(times(8, ready)))["too-fast"]).toBe(3);
  const join = async () => verdict((await server.phone()).market("none").act("join", {} as never));
  expect(tally(await Promise.all(times(5, join)))["too-fast"]).toBe(2);
  expect((await server.store.query({ collection: "marketGames/none/actions" })).docs).toHaveLength(3);
});

test("a player's query looks at 2,000 documents and 4 MB at most, and a host's at more", async () => {
  const server = await ownServer();
  await server.store.commit(
    times(2001, (i) => ({ op: "set", path: `footballWorlds/w${i}`, data: { name: "w" } })),
  );
  const { call } = await stranger(server);
  const list = (query) => call({ op: "list", query: { collection: "footballWorlds", ...query } });
  expect(outcome(await list({}))).toBe("too-large");
  expect((await list({ limit: 2000 })).docs).toHaveLength(2000);
  expect(await (await server.phone("operator")).footballWorlds().get()).toHaveLength(2001);
  await server.store.commit(
    times(5, (i) => ({ op: "set", path: `footballWorlds/a${i}`, data: { name: "x".repeat(900_000) } })),
  );
  expect([outcome(await list({ limit: 4 })), outcome(await list({ limit: 5 }))]).toEqual([
    "done",
    "too-large",
  ]);
});

test("a phone that never reads is dropped before it fills the memory, and the others hear everything", async () => {
  const server = await ownServer({ limits: { heldBytes: 3_000_000 } });
  const [deaf, other] = [await stranger(server), await stranger(server)];
  const watch = { op: "watch", path: "footballWorlds/w" };
  await Promise.all([other.call(watch), ...times(5, () => deaf.call(watch))]);
  deaf.socket.pause();
  for (let version = 1; version <= 100; version++) {
    await server.store.commit([
      { op: "set", path: watch.path, data: { version, text: "x".repeat(100_000) } },
    ]);
    await vi.waitFor(() => expect(other.messages.flat().at(-1).data?.version).toBe(version), {
      interval: 1,
      timeout: 30_000,
    });
  }
  deaf.socket.resume();
  expect(await deaf.closed).toBe(1006);
  expect(deaf.messages.length).toBeLessThan(50);
});

test("a phone that floods the server with calls does not hold up another's move", async () => {
  const server = await ownServer();
  const market = await marketOn(server, { hostPaced: true });
  await server.store.commit(
    times(1000, (i) => ({ op: "set", path: `footballWorlds/w${i}`, data: { name: "w" } })),
  );
  const { token } = await server.admin.signIn([]);
  let answered = 0;
  for (const { call } of await Promise.all(times(20, () => bareSocket(server.url, token)))) {
    times(
      50,
      () => void call({ op: "list", query: { collection: "footballWorlds" } }).then(() => answered++),
    );
  }
  await vi.waitFor(() => expect(answered).toBeGreaterThan(0), { interval: 1, timeout: 30_000 });
  const before = answered;
  expect(await verdict(market.phone("c1").act("ready", { round: 0, stage: "SelectRole" }))).toBe("applied");
  expect(answered - before).toBeLessThan(100);
});

test("whoever has used the thread least goes first: by address, then by account", async () => {
  const turns = new Turns();
  const order: string[] = [];
  const take = (address, uid) => turns.take({ address, uid }, () => order.push(uid));
  turns.release();
  await turns.take({ address: "hall", uid: "greedy" }, () => {
    for (const end = performance.now() + 100; performance.now() < end;);
  });
  await Promise.all([take("hall", "greedy"), take("hall", "neighbour"), take("home", "visitor")]);
  expect(order).toEqual(["visitor", "neighbour", "greedy"]);
});
