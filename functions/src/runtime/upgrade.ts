// Brings stored games up to this release, so that everything else need only know today's shape.
import { millisecondsInMinute } from "date-fns/constants";
import pMap from "p-map";
import type { Reader } from "../core/dataset.js";
import type { UnitType, Views } from "../core/unit.js";
import { describeError, type Env } from "./env.js";
import { isOutdated, statePath } from "./stateDocument.js";
import { allDocs, eachDoc, getDoc, isPermanent, parentOf, type Store } from "./store.js";
import { adopted, loaded, saveUnit } from "./storedUnit.js";
import { viewPath } from "./views.js";
import type { Data } from "../core/input.js";

const AT_ONCE = 4;
/** While a deploy is under way, an instance of the old release can still create games. */
const SECOND_LOOK_MS = 10 * millisecondsInMinute;

type AnyUnit = UnitType<unknown, never>;

/** Has a document for each collection of games, with the versions that they have been brought to. No phone can read it. */
export const UPGRADE_NOTES = "roundkeeperUpgrades";

export interface Upgradable {
  readonly collection: string;
  /** The kinds of unit, by the name of the collection that each lies in. */
  readonly units: Readonly<Record<string, AnyUnit>>;
  /** Saves an outdated unit, which upgrades it. */
  save(path: string, type: AnyUnit): Promise<void>;
}

/**
 * Upgrades every unit of a collection that an earlier release has stored. Once that is done, it costs an instance one read. A
 * unit that gets an input sooner is upgraded by that input's commit.
 */
export async function upgradeAll(env: Env, game: Upgradable): Promise<void> {
  const { store } = env;
  const path = `${UPGRADE_NOTES}/${game.collection}`;
  const versions = Object.values(game.units)
    .map(({ format, rulesVersion }) => `${format.version}.${rulesVersion}`)
    .join();
  const note = (env.cache?.get(path) as Data | undefined) ?? (await getDoc(store, path))?.data;
  const isNew = note?.versions !== versions;
  if (!isNew && note.lookAgainAt === null) env.cache?.set(path, note);
  if (!isNew && env.now() < Number(note.lookAgainAt ?? Infinity)) return;

  const select = ["formatVersion", "rulesVersion", "replayRules"];
  let isDone = true;
  await pMap(
    eachDoc(store, { collection: "state", group: true, select }),
    async (state) => {
      const unit = parentOf(state.path);
      const type = unit.startsWith(`${game.collection}/`) && game.units[unit.split("/").at(-2) ?? ""];
      if (!type || !isOutdated(type, state)) return;
      await game.save(unit, type).catch((error: unknown) => {
        // A damaged unit would fail every time. It is upgraded by its first input after the repair.
        isDone &&= isPermanent(error);
        env.log("error", "upgrade-failed", { path: unit, ...describeError(error) });
      });
    },
    { concurrency: AT_ONCE },
  );
  const lookAgainAt = isNew && !env.worksAlone ? env.now() + SECOND_LOOK_MS : null;
  if (isDone) await store.commit([{ op: "set", path, data: { versions, lookAgainAt } }]);
}

/** The documents that upgrading a unit would write, by path. */
async function upgradedDocuments(store: Store, type: AnyUnit, path: string): Promise<Views> {
  const unit = await adopted(store, loaded(type, path, await getDoc(store, statePath(path))));
  if (!isOutdated(type, unit.doc)) return {};
  const { writes } = saveUnit(unit, { state: unit.state, events: [], now: 0 });
  return Object.fromEntries([
    ...Object.entries(unit.adoption?.documents ?? {}).map(
      ([key, data]) => [viewPath(path, key), data] as const,
    ),
    ...writes.flatMap((write) => (write.op === "delete" ? [] : [[write.path, write.data] as const])),
  ]);
}

/**
 * Reads games in today's shape and writes nothing, even from a backup or from a project that runs an earlier release.
 * Throws `UnreadableState` for a game that is damaged or newer.
 */
export function readerOf(store: Store, typeAt: (path: string) => AnyUnit | undefined): Reader {
  const upgrades = new Map<string, Promise<Views>>();
  function upgradeOf(under: string): Promise<Views> {
    const path = under.split("/", 2).join("/");
    const type = typeAt(path);
    if (type && !upgrades.has(path)) upgrades.set(path, upgradedDocuments(store, type, path));
    return upgrades.get(path) ?? Promise.resolve({});
  }
  return {
    get: async (path) => (await upgradeOf(path))[path] ?? (await getDoc(store, path))?.data,
    async list(collection) {
      const documents = new Map((await allDocs(store, { collection })).map(({ id, data }) => [id, data]));
      for (const [path, data] of Object.entries(await upgradeOf(collection))) {
        const id = path.slice(path.lastIndexOf("/") + 1);
        if (path === `${collection}/${id}`) documents.set(id, data);
      }
      return [...documents].map(([id, data]) => ({ id, data }));
    },
  };
}
