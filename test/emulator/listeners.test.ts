import { expect, it, vi } from "vitest";
import { connect, PermissionDenied } from "../../client/index.js";
import { marketOn, seats } from "../market/liveMarket.js";
import { emulatorBackend } from "../support/emulators.js";

const PATIENCE = { timeout: 30_000 };

it("a listener that starts as a write lands still ends with that write", async () => {
  const { backend, host } = await marketOn(await emulatorBackend(), { consumers: seats(1), hostPaced: true });
  const unheard = new Set<number>();
  for (let round = 1; round <= 50; round++) {
    unheard.add(round);
    const stop = host.view("listings", round).watch((listings) => {
      if (!listings) return;
      unheard.delete(round);
      stop();
    });
    await backend.admin.firestore.doc(`${host.path}/listings/${round}`).set({ round });
  }
  await vi.waitFor(() => expect([...unheard]).toEqual([]), PATIENCE);
});

it("`connect`, which deployed apps use, reads, lists and watches under the rules", async () => {
  const market = await marketOn(await emulatorBackend(), { consumers: seats(1), hostPaced: true });
  const user = await market.backend.signIn("host");
  const client = connect(user);
  await expect(client.market(market.host.id).root().get()).rejects.toThrow(PermissionDenied);
  expect(await client.lookUp(market.code)).toEqual({
    collection: "marketGames",
    id: market.host.id,
    opens: "join",
    title: "Market",
  });

  const games = client.hosted("marketGames");
  const heard: string[][] = [];
  const stop = games.watch((list) => heard.push(list.map(({ id }) => id)));
  await vi.waitFor(() => expect(heard).toEqual([[]]), PATIENCE);
  const game = market.backend.admin.firestore.doc("marketGames/hosted");
  await game.set({ hosts: [user.uid] });
  await vi.waitFor(() => expect(heard.at(-1)).toEqual(["hosted"]), PATIENCE);
  stop();
  expect(await games.get()).toMatchObject([{ id: "hosted" }]);
  await game.delete();
});
