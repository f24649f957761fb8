import { expect, it, vi } from "vitest";
import { Client, PermissionDenied, resultOf } from "../../client/common.js";
import { marketOn, seats } from "../market/liveMarket.js";
import { liveBackend } from "../support/backend.js";

const PATIENCE = { timeout: 30_000 };
const backend = await liveBackend();
const set = (path, data) => backend.store.commit([{ op: "set", path, data }]);

it("a listener that starts as a write lands still ends with that write", async () => {
  const { host } = await marketOn(backend, { consumers: seats(1), hostPaced: true });
  const unheard = new Set<number>();
  for (let round = 1; round <= 50; round++) {
    unheard.add(round);
    const stop = host.view("listings", round).watch((listings) => {
      if (!listings) return;
      unheard.delete(round);
      stop();
    });
    await set(`${host.path}/listings/${round}`, { round });
  }
  await vi.waitFor(() => expect([...unheard]).toEqual([]), PATIENCE);
});

it("a watched list follows what enters it, moves in it and leaves it", async () => {
  const { host } = await marketOn(backend, { consumers: seats(1), hostPaced: true });
  const queries = [{}, { where: [["round", ">", 1]] }, { orderBy: [["round", "desc"]], limit: 2 }] as const;
  const heard: string[] = [];
  const stops = queries.map((query, i) =>
    host
      .views("producerRounds", query)
      .watch((list) => (heard[i] = list.map(({ id, data }) => id + data.round).join())),
  );
  async function expectAfter(changes, lists) {
    await backend.store.commit(
      Object.entries(changes).map(([id, round]) => {
        const path = `${host.path}/producerRounds/${id}`;
        return round === null ? { op: "delete", path } : { op: "set", path, data: { round } };
      }),
    );
    await vi.waitFor(() => expect(heard).toEqual(lists), PATIENCE);
  }
  await expectAfter({ b: 1, c: 3 }, ["b1,c3", "c3", "c3,b1"]);
  await expectAfter({ a: 2 }, ["a2,b1,c3", "a2,c3", "c3,a2"]);
  await expectAfter({ a: 4, b: 2 }, ["a4,b2,c3", "b2,c3,a4", "a4,c3"]);
  await expectAfter({ a: null, c: 0 }, ["b2,c0", "b2", "b2,c0"]);
  for (const stop of stops) stop();
});

it("someone whose seat has moved to another phone stops hearing", async () => {
  const market = await marketOn(backend, { consumers: seats(1), hostPaced: true });
  const errors: Error[] = [];
  const stages: string[] = [];
  market
    .phone("c1")
    .root()
    .watch(
      (root) => stages.push(root!.openStage.name),
      (error) => errors.push(error),
    );
  await vi.waitFor(() => expect(stages).not.toEqual([]), PATIENCE);
  const { code } = await resultOf(market.host.act("issueRejoinCode", { seat: "c1" }));
  await resultOf((await backend.phone()).join(code));
  await market.skipTo("ProducerChoice");
  await vi.waitFor(() => expect(errors).toEqual([expect.any(PermissionDenied)]), PATIENCE);
  expect(stages).not.toContain("ProducerChoice");
});

it("moves that one phone sends together are applied in the order of sending", async () => {
  const market = await marketOn(backend, { consumers: seats(1), hostPaced: true });
  await market.skipTo("ProducerChoice");
  const prices = [5, 6, 7, 8, 9, 10, 11];
  const phone = await backend.target.signIn();
  const { code } = await resultOf(market.host.act("issueRejoinCode", { seat: "p1" }));
  const client = new Client(phone);
  await resultOf(client.join(code));
  await Promise.all(
    prices.map((price) => client.market(market.host.id).act("offer", { round: 1, quality: "high", price })),
  );
  const { docs } = await backend.store.query({
    collection: `${market.host.path}/actions`,
    orderBy: [["createdAt", "asc"]],
  });
  expect(docs.filter(({ data }) => data.type === "offer").map(({ data }: any) => data.payload.price)).toEqual(
    prices,
  );
});
