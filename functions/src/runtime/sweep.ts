// Makes up for lost events. It reads only paths, a page at a time, and only of what is waiting or due.
import pMap from "p-map";
import { fullOrder, type Filter, type Query } from "../core/query.js";
import { unitOf, type AnyGame } from "../core/referee.js";
import { describeError, type Env } from "./env.js";
import { drain } from "./queue/drain.js";
import { eachDoc } from "./store.js";
import { upgradeAll } from "./upgrade.js";
import { POSTPONED } from "./actions.js";

const AT_ONCE = 8;
/** A deadline before the next sweep gets an alarm from this one, in case its own was lost. */
const LOOK_AHEAD_MS = 60_000;

/**
 * The matches under these top-level collections. Another app's documents may match too, and are left alone.
 * A postponed message is made pending again as it passes.
 */
async function* pathsOf(env: Env, query: Query, collections: readonly string[]): AsyncGenerator<string> {
  const orderBy = fullOrder(query);
  const select = [...orderBy.map(([field]) => field), ...(query.collection === "actions" ? ["status"] : [])];
  for await (const { path, data, version } of eachDoc(env.store, { ...query, orderBy, select })) {
    if (!collections.some((collection) => path.startsWith(`${collection}/`))) continue;
    if (data.status === POSTPONED) {
      await env.store
        .commit([{ op: "update", path, data: { status: "pending" }, ifVersion: version }])
        .catch((error: unknown) => env.log("warn", "sweep-failed", { path, ...describeError(error) }));
    }
    yield path;
  }
}

/** @param before Leaves out those that were created later. */
export function allPending(kind: "actions" | "jobs", before?: Date): Query {
  return {
    collection: kind,
    group: true,
    where: [
      ["status", "in", ["pending", POSTPONED]],
      ...(before ? [["createdAt", "<=", before] as const] : []),
    ],
    orderBy: [["createdAt", "asc"]],
  };
}

/** The paths of the pending actions or jobs under one top-level collection, oldest first. */
export const pendingUnder = (
  env: Env,
  collection: string,
  ...which: Parameters<typeof allPending>
): AsyncGenerator<string> => pathsOf(env, allPending(...which), [collection]);

/** The states with a deadline that is near, and those that are polled for a host's writes. */
export function stateQueries(collections: readonly string[], now: number): Query[] {
  const tests: Filter[] = [
    ["dueAt", "<=", new Date(now + LOOK_AHEAD_MS)],
    ["sweepUntil", ">", new Date(now)],
  ];
  return tests.map((test) => ({
    collection: "state",
    group: true,
    where: [["collection", "in", collections], test],
  }));
}

/** Visits every path, a few at a time. One that fails is logged, and waits for the next sweep. */
export async function visitEach(
  env: Env,
  paths: Iterable<string> | AsyncIterable<string>,
  visit: (path: string) => Promise<void>,
  concurrency = AT_ONCE,
): Promise<void> {
  const logged = (path: string): Promise<void> =>
    visit(path).catch((error: unknown) =>
      env.log("error", "sweep-failed", { path, ...describeError(error) }),
    );
  await pMap(paths, logged, { concurrency });
}

/**
 * Drains every unit of these games that has a pending action, a near deadline, or perhaps a host's write. After a
 * deploy, it upgrades the rest.
 */
export async function sweep(env: Env, games: readonly AnyGame<unknown>[]): Promise<void> {
  const byCollection = new Map(games.map((game) => [game.contract.collection, game]));
  const gameAt = (path: string): AnyGame<unknown> | undefined => byCollection.get(path.split("/")[0] ?? "");
  const collections = [...byCollection.keys()];
  const queries = [
    allPending("actions"),
    ...stateQueries(collections, env.now()),
    ...games.flatMap(({ fields }) => fields?.unsettled ?? []),
  ];
  async function* units(): AsyncGenerator<string> {
    const seen = new Set<string>();
    for (const query of queries) {
      for await (const path of pathsOf(env, query, collections)) {
        const unit = path.split("/").slice(0, 2).join("/");
        if (!seen.has(unit)) yield unit;
        seen.add(unit);
      }
    }
  }
  await visitEach(env, units(), async (path) => {
    const game = gameAt(path);
    if (game) await drain(env, game, path);
  });
  for (const [collection, game] of byCollection) {
    await upgradeAll(env, {
      collection,
      units: { [collection]: unitOf(game) },
      save: (path) => drain(env, game, path),
    });
  }
}
