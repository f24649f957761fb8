import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { connectToServer, resultOf, ServerAccount } from "../../client/server/index.js";
import { Line } from "../../client/server/line.js";
import { emptyDatabase, saveCopy } from "../../server/index.js";
import { marketOn, seats, verdict } from "../market/liveMarket.js";
import { scratchFolder } from "../support/cli.js";
import { accepted, bareSocket, memoryStorage, ownServer, PASSWORD } from "../support/ownServer.js";

const READY = { round: 0, stage: "SelectRole" } as const;

function newFile() {
  const file = join(scratchFolder(), "roundkeeper.db");
  saveCopy(emptyDatabase(), file);
  return file;
}

async function seatedPhone(server, storage = memoryStorage()) {
  const host = (await server.phone("host")).market();
  const { joinCode } = await resultOf<any>(
    host.act("create", { hostPaced: true, producers: seats(1), consumers: seats(1) }),
  );
  const phone = await connectToServer(`${server.url}/`, { storage });
  await resultOf(phone.join(joinCode));
  return { phone, storage, id: host.id };
}

test("a move is answered with its receipt, in the message that brings its views", async () => {
  const server = await ownServer();
  const { phone, id } = await seatedPhone(server);
  const market = phone.market(id);
  const { seat } = await market.view("members", phone.uid).until();
  const heard = vi.fn();
  market.view("players", seat!).watch(heard);
  await vi.waitFor(() => expect(heard).toHaveBeenCalled());
  const sent = vi.spyOn(Line.prototype, "send");
  expect(await verdict(market.act("ready", READY))).toBe("applied");
  expect(heard).toHaveBeenLastCalledWith(expect.objectContaining({ hasActed: true }));
  expect(sent).toHaveBeenCalledOnce();
  sent.mockRestore();
  phone.close();
});

test("a phone comes back by itself, with its listeners and the move that it made meanwhile", async () => {
  const file = newFile();
  const server = await ownServer({ file });
  const { phone, id } = await seatedPhone(server);
  const heard = vi.fn();
  phone.market(id).root().watch(heard);
  await server.stop();
  const receipt = phone.market(id).act("ready", READY);

  const again = await ownServer({ file, port: server.port });
  expect(await verdict(receipt)).toBe("applied");
  await again.store.commit([{ op: "update", path: `marketGames/${id}`, data: { name: "Renamed" } }]);
  await vi.waitFor(() =>
    expect(heard).toHaveBeenLastCalledWith(expect.objectContaining({ name: "Renamed" })),
  );
  phone.close();
});

test("an app that opens while the server is away is the same user, and sends its stored move once", async () => {
  const file = newFile();
  const server = await ownServer({ file });
  const { phone, storage, id } = await seatedPhone(server);
  await server.stop();
  void phone.market(id).act("ready", READY);
  await expect(connectToServer(server.url)).rejects.toThrow("No Roundkeeper server answers at");
  phone.close();

  const reopened = await connectToServer(server.url, { storage });
  expect(reopened.uid).toBe(phone.uid);
  const { store } = await ownServer({ file, port: server.port });
  expect(await reopened.outbox.resumed).toMatchObject([{ status: "applied" }]);
  expect(
    (await store.query({ collection: `marketGames/${id}/actions`, where: [["type", "==", "ready"]] })).docs,
  ).toHaveLength(1);
  reopened.close();
});

test("a phone keeps its seat through a spell of another data folder at the same address", async () => {
  const [file, storage] = [newFile(), memoryStorage()];
  let port = 0;
  async function uidOn(options) {
    const server = await ownServer({ ...options, port });
    const phone = await connectToServer(server.url, { storage });
    phone.close();
    await server.stop();
    port = server.port;
    return phone.uid;
  }
  const uid = await uidOn({ file });
  expect(await uidOn({})).not.toBe(uid);
  expect(await uidOn({ file })).toBe(uid);
});

test("a tab that was opened earlier takes up the account that another has made since", async () => {
  const [{ url }, storage] = [await ownServer(), memoryStorage()];
  const earlier = await ServerAccount.open(url, { storage });
  const lines = [await connectToServer(url, { storage }), await earlier.connect()];
  expect(lines[1]!.uid).toBe(lines[0]!.uid);
  for (const line of lines) line.close();
});

test("a script signs in as a host", async () => {
  const { url, admin } = await ownServer();
  await accepted(url, await admin.addLink(null), "host@example.org");
  const host = await connectToServer(url, { login: { email: "host@example.org", password: PASSWORD } });
  expect(await verdict(host.market().act("create", { producers: seats(1), consumers: seats(1) }))).toBe(
    "applied",
  );
  host.close();
});

test("on the wire, a receipt and the views that it changed come in one message, with dates tagged", async () => {
  const server = await ownServer();
  const { host } = await marketOn(server, { hostPaced: true });
  const { code } = await resultOf(host.act("issueRejoinCode", { seat: "c1" }));
  const { token, account } = await server.admin.signIn([]);
  const { call, messages } = await bareSocket(server.url, token);
  const path = `${host.path}/actions/a`;
  await call({ op: "watch", path });
  await call({ op: "watch", path: `${host.path}/members/${account.uid}` });
  await call({
    op: "create",
    path,
    data: { uid: account.uid, type: "join", payload: { code }, status: "pending" },
  });
  expect(messages[0]).toEqual([{ id: 0, maxBytes: 20_000 }]);
  await vi.waitFor(() =>
    expect(messages).toContainEqual(
      expect.arrayContaining([
        {
          id: 1,
          data: expect.objectContaining({ status: "applied", settledAt: { __date__: expect.any(Number) } }),
        },
        { id: 2, data: expect.objectContaining({ seat: "c1" }) },
      ]),
    ),
  );
});
