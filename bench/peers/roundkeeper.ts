// The built command on a data folder, with its defaults: accounts, access checks, rates, and a flush before each answer.
import { join } from "node:path";
import pMap from "p-map";
import type { Backend } from "../../cli/backend/backend.js";
import { serverOn } from "../../cli/backend/locate.js";
import { backendOn } from "../../cli/backend/target.js";
import { connectToServer, resultOf, type Client, type Stop } from "../../client/server/index.js";
import { required } from "../../functions/src/core/index.js";
import { DataFolder } from "../../server/index.js";
import { times } from "../figure.js";
import { startProcess } from "../serverProcess.js";
import { shoppingMarket } from "../setUp.js";
import { ENVIRONMENT, inMarkets, type Contender, type Move } from "./contender.js";
import { cartFor, CONSUMERS } from "./shop.js";

export async function roundkeeper(home: string): Promise<Contender & { open(): Promise<Backend> }> {
  const server = await startProcess(["--port", "0", "--no-samples"], { home, env: ENVIRONMENT });
  const folder = new DataFolder(join(home, "roundkeeper-data"));
  const open = async (): Promise<Backend> => backendOn(required(await serverOn(folder), "server"));
  let backend = await open();
  const phones: Awaited<ReturnType<typeof connectToServer>>[] = [];
  const listeners: Stop[] = [];
  let host: Client | undefined;

  async function market(consumers: readonly Client[]): Promise<Move[]> {
    const hosted = required(host, "host").market();
    const { listings, seats } = await shoppingMarket(hosted, consumers);
    listeners.push(hosted.view("monitor", "current").watch(() => undefined));
    return consumers.map((phone, i) => {
      const own = phone.market(hosted.id);
      for (const view of [
        own.root(),
        own.view("listings", 1),
        own.view("players", required(seats[i], "seat")),
      ])
        listeners.push(view.watch(() => undefined));
      let moves = 0;
      return () =>
        resultOf(own.act("cart", { round: 1, brandIds: [...cartFor(moves++, listings).brandIds] }));
    });
  }

  return {
    child: server.child,
    open,

    async seat(count) {
      for (const stop of listeners.splice(0)) stop();
      // The host comes last, since only a host gets in when an address has all its connections.
      await backend.close();
      const missing = times(Math.max(count - phones.length, 0), () => server.url);
      phones.push(...(await pMap(missing, (url) => connectToServer(url), { concurrency: 50 })));
      await Promise.all(phones.map((phone) => phone.footballWorlds().get()));
      backend = await open();
      host = await backend.phone("host");
      return inMarkets(count, (i) => market(phones.slice(i * CONSUMERS, (i + 1) * CONSUMERS)));
    },
    async stop() {
      for (const phone of phones) phone.close();
      await backend.close();
      await server.stop();
    },
  };
}
