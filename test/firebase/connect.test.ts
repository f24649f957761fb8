import { expect, it, vi } from "vitest";
import { connect, PermissionDenied } from "../../client/index.js";
import { marketOn, seats } from "../market/liveMarket.js";
import { emulatorBackend } from "../support/backend.js";

const PATIENCE = { timeout: 30_000 };

it("`connect`, which deployed apps use, reads, lists and watches under the rules", async () => {
  const market = await marketOn(await emulatorBackend(), { consumers: seats(1), hostPaced: true });
  const user = await (await market.backend.target.phones()).connection("host");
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
  const game = market.backend.target.firestore.doc("marketGames/hosted");
  await game.set({ hosts: [user.uid] });
  await vi.waitFor(() => expect(heard.at(-1)).toEqual(["hosted"]), PATIENCE);
  stop();
  expect(await games.get()).toMatchObject([{ id: "hosted" }]);
  await game.delete();
});
