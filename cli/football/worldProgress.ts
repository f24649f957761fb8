import type { WorldView } from "../../functions/src/football/index.js";
import { getDoc, type Store } from "../../functions/src/runtime/index.js";
import { UserError } from "../userError.js";

export async function readWorld(store: Store, path: string): Promise<WorldView> {
  const doc = await getDoc(store, path);
  if (!doc) throw new UserError(`There is no world at ${path}.`);
  return doc.data as WorldView;
}

/** The world once it is built and every club has had this tick, or undefined until then. Throws if that cannot come. */
export async function worldSettledAt(
  store: Store,
  path: string,
  tick: number,
): Promise<WorldView | undefined> {
  const world = await readWorld(store, path);
  if (world.status === "halted") {
    const failure = (await getDoc(store, `${path}/operations/current`))?.data.failure;
    throw new UserError(`${path} has halted in tick ${world.tick}. ${String(failure)}`);
  }
  if (world.status === "paused" && world.tick < tick)
    throw new UserError(`${path} was paused before tick ${tick}.`);
  return world.status !== "building" && world.settledTick >= tick ? world : undefined;
}
