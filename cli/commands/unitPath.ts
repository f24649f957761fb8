import { show } from "../../functions/src/core/index.js";
import { statePath, type Store } from "../../functions/src/runtime/index.js";
import { UserError } from "../userError.js";

/** The path of a stored unit. A bare id is looked for in each of the collections. */
export async function findUnit(store: Store, typed: string, collections: readonly string[]): Promise<string> {
  const path = typed.replace(/^\/+|\/+$/g, "");
  const ids = path.split("/");
  const isPath = ids.length % 2 === 0 && collections.includes(ids[0] ?? "");
  if ((!isPath && ids.length > 1) || ids.some((id) => /^\.{0,2}$|^__.*__$/.test(id))) {
    throw new UserError(
      `${show(typed)} is neither an id nor a path that starts with ${collections.join(", ")}.`,
    );
  }
  const candidates = isPath ? [path] : collections.map((collection) => `${collection}/${path}`);
  const { docs } = await store.get(candidates.map(statePath));
  const [found, another] = candidates.filter((_, i) => docs[i]);
  if (found === undefined) throw new UserError(`Nothing is stored at ${candidates.join(" or ")}.`);
  if (another) throw new UserError(`${show(typed)} could be ${found} or ${another}. Give the whole path.`);
  return found;
}
