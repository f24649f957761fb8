import type { Query } from "../core/query.js";
import { statePath } from "./stateDocument.js";
import { eachDoc, transientOnFailure, type Store, type Write } from "./store.js";
import type { Loaded } from "./storedUnit.js";
import { viewPath } from "./views.js";

function codesOf(unitPath: string): Query {
  const [collection, id] = unitPath.split("/");
  return {
    collection: "joinCodes",
    where: [
      ["collection", "==", collection],
      ["id", "==", id],
    ],
  };
}

async function purgeWithCodes(store: Store, path: string, keep: readonly string[]): Promise<void> {
  for await (const code of eachDoc(store, codesOf(path)))
    await store.commit([{ op: "delete", path: code.path }]);
  await store.purge(path, keep);
}

async function purgeAll(
  store: Store,
  path: string,
  keep: readonly string[],
  units: readonly string[],
): Promise<void> {
  for (const owned of units) {
    // Without its state, no step that is under way there can commit and bring views back.
    await store.commit([{ op: "delete", path: statePath(owned) }]);
    await purgeWithCodes(store, owned, []);
  }
  await purgeWithCodes(store, path, keep);
}

/**
 * Deletes all of a game but its state and the action that asks for it, and returns the writes that finish the
 * job beside that action's receipt. The action is pending until then, so any handler can carry on after a crash.
 */
export async function deleteUnit<State, Event>(
  store: Store,
  { type, path, doc, state }: Loaded<State, Event>,
  actionPath: string,
  units: readonly string[] = [],
): Promise<Write[]> {
  await transientOnFailure(purgeAll(store, path, [statePath(path), actionPath], units));
  const elsewhere = Object.keys(state === undefined ? {} : type.views(state)).filter((key) =>
    key.startsWith("/"),
  );
  return [
    { op: "delete", path: statePath(path), ifVersion: doc?.version },
    ...elsewhere.map((key): Write => ({ op: "delete", path: viewPath(path, key) })),
  ];
}
