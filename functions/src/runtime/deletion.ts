import type { Query } from "../core/query.js";
import { statePath } from "./stateDocument.js";
import { eachDoc, getDoc, parentOf, transientOnFailure, type Store, type Write } from "./store.js";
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
    // Without its state, no handler that is at work there can save it and bring views back.
    await store.commit([{ op: "delete", path: statePath(owned) }]);
    await purgeWithCodes(store, owned, []);
  }
  await purgeWithCodes(store, path, keep);
}

/** Deletes a unit's state, if that is still as it was read, and the views that lie outside it. */
export function stateDeletion<State, Event>({ type, path, doc, state }: Loaded<State, Event>): Write[] {
  const elsewhere = Object.keys(state === undefined ? {} : type.views(state)).filter((key) =>
    key.startsWith("/"),
  );
  return [
    { op: "delete", path: statePath(path), ifVersion: doc?.version },
    ...elsewhere.map((key): Write => ({ op: "delete", path: viewPath(path, key) })),
  ];
}

/**
 * For a queue. Deletes all of a game but its state and the action that asks for it, and returns the writes that
 * finish the job beside that action's receipt. It is pending until then, so any handler can carry on after a crash.
 */
export async function deleteUnit<State, Event>(
  store: Store,
  unit: Loaded<State, Event>,
  actionPath: string,
  units: readonly string[] = [],
): Promise<Write[]> {
  await transientOnFailure(purgeAll(store, unit.path, [statePath(unit.path), actionPath], units));
  return stateDeletion(unit);
}

/**
 * For a game of transactions, whose state has gone. One that read it earlier can commit until its own action or
 * job is deleted, so a second pass takes what was written during the first.
 */
export async function purgeAfterTransactions(store: Store, actionPath: string): Promise<void> {
  const purge = (): Promise<void> =>
    transientOnFailure(purgeWithCodes(store, parentOf(actionPath), [actionPath]));
  await purge();
  await purge();
}

/** Whether the game that an action or a job lies under has no state. Work that a deletion cut short is no fault. */
export async function isGone(store: Store, inputPath: string): Promise<boolean> {
  return (await transientOnFailure(getDoc(store, statePath(parentOf(inputPath))))) === undefined;
}
