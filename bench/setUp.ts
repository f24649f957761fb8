import { MemoryBackend } from "../testing/index.js";
import { JsonFile } from "../cli/files/jsonFile.js";
import { readGameFile } from "../cli/flood/gameFile.js";
import { packageFile } from "../cli/packageFiles.js";
import { resultOf, type Client } from "../client/index.js";
import { required, type Data } from "../functions/src/core/index.js";
import type { GameFile } from "../functions/src/flood/index.js";
import type { Store } from "../functions/src/runtime/index.js";

export const recordedWorkshop = (): GameFile =>
  readGameFile(JsonFile.read(packageFile("seed", "flood", "workshop-2025.json")));

/** Sets a game up in memory, which is quick, and copies it to a store. Its receipts stay behind: they would wake triggers. */
export async function staged<T>(
  store: Store,
  seed: string,
  setUp: (backend: MemoryBackend) => Promise<T>,
): Promise<T> {
  const backend = new MemoryBackend({ seed, startAt: Date.now() - 60_000 });
  const game = await setUp(backend);
  await backend.idle();
  const docs = backend.store.everything().filter(({ path }) => !path.includes("/actions/"));
  await store.commit(docs.map(({ path, data }) => ({ op: "set", path, data })));
  return game;
}

/** A table of a workshop on the real scenario, where everyone has a house and sandbags, and the dice come next. */
export async function tableBeforeDice(backend: MemoryBackend, id: string, players: number): Promise<string> {
  const { scenario } = recordedWorkshop();
  const host = await backend.phone("host");
  const seats = Array.from({ length: players }, (_, i) => ({ seat: `p${i + 1}` }));
  const { tables } = await resultOf(
    host.floodWorkshop(id).act("create", { name: id, scenario, tables: [{ name: "Table", players: seats }] }),
  );
  const table = host.floodTable(required(tables[0], "table").groupId);
  await backend.idle();
  const houses = scenario.houses.filter(({ availableRound }) => availableRound === 1);
  for (const [i, { seat }] of seats.entries()) {
    await resultOf(table.act("buy", { round: 1, seat, house: required(houses[i], "house").code }));
    await table.act("buyMeasures", { round: 1, seat, measures: ["sandbags"] });
  }
  await resultOf(table.act("goToStep", { round: 1, step: "dice" }));
  return table.path;
}

export interface Shoppers {
  readonly path: string;
  readonly listings: readonly { readonly brandId: string; readonly price: number }[];
  /** A cart for each consumer, as an action. */
  readonly carts: readonly { readonly uid: string; readonly type: "cart"; readonly payload: Data }[];
}

/** Opens a market of three producers, in which these phones are about to shop. */
export async function shoppingMarket(
  market: ReturnType<Client["market"]>,
  phones: readonly Client[],
): Promise<{ listings: Shoppers["listings"]; seats: (string | null)[] }> {
  const { joinCode } = await resultOf(
    market.act("create", {
      hostPaced: true,
      producers: [{ bot: "honest" }, { bot: "honest" }, { bot: "cheating" }],
      consumers: phones.map(() => ({})),
    }),
  );
  const code = required(joinCode, "join code");
  const joined = await Promise.all(
    phones.map((phone) => resultOf(phone.market(market.id).act("join", { code }))),
  );
  for (const name of ["ProducerChoice", "ConsumerChoice"]) await resultOf(market.advance({ name, round: 1 }));
  return {
    listings: (await market.view("listings", 1).until()).listings,
    seats: joined.map(({ seat }) => seat),
  };
}

export async function marketBeforeCarts(
  backend: MemoryBackend,
  id: string,
  consumers: number,
): Promise<Shoppers> {
  const market = (await backend.phone("host")).market(id);
  const phones = await Promise.all(Array.from({ length: consumers }, () => backend.phone()));
  const { listings } = await shoppingMarket(market, phones);
  const brandFor = (i: number): string => required(listings[i % listings.length], "listing").brandId;
  const carts = phones.map(({ uid }, i) => ({
    uid,
    type: "cart" as const,
    payload: { round: 1, brandIds: [brandFor(i)] },
  }));
  return { path: market.path, listings, carts };
}

/** The consumers take turns, and each changes their mind every time, so that no move leaves things as they were. */
export function cartAt({ carts }: Shoppers, move: number): Shoppers["carts"][number] {
  const cart = required(carts[move % carts.length], "cart");
  const isEmptied = Math.floor(move / carts.length) % 2 === 1;
  return isEmptied ? { ...cart, payload: { ...cart.payload, brandIds: [] } } : cart;
}
