import type { Reader } from "../../../functions/src/core/index.js";
import { useSession } from "./session.js";

/** The host's way to the documents of an export. */
export function useReader(): Reader {
  const { client, transport } = useSession();
  const admissions = new Map<string, Promise<unknown>>();
  // A study's markets and a workshop's tables hear of a new host a moment after it does, and deny all reads until then.
  async function admittedTo(path: string): Promise<void> {
    const [collection = "", id] = path.split("/");
    const game = client.game(collection, id);
    if (!admissions.has(game.path)) admissions.set(game.path, game.view("members", client.uid).until());
    await admissions.get(game.path);
  }
  return {
    get: (path) => admittedTo(path).then(() => transport.get(path)),
    list: (collection) => admittedTo(collection).then(() => transport.list({ collection })),
  };
}
