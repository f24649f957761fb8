import { allDocs, statePath, type Store } from "../../functions/src/runtime/index.js";

/** Removes one unit's documents and codes as an admin, without asking its rules. */
export async function purgeUnit(store: Store, path: string): Promise<void> {
  const [collection, id] = path.split("/");
  // Without its state, no step that is under way can commit and bring views back.
  await store.commit([{ op: "delete", path: statePath(path) }]);
  const codes = await allDocs(store, {
    collection: "joinCodes",
    where: [
      ["collection", "==", collection],
      ["id", "==", id],
    ],
  });
  for (const code of codes) await store.commit([{ op: "delete", path: code.path }]);
  await store.purge(path, []);
}
