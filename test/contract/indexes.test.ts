import { expect, test } from "vitest";
import { contracts } from "../../cli/games.js";
import { runUnderFaults } from "../../testing/index.js";
import { deployment, workloads } from "../faults/workloads.js";
import type { Query } from "../../functions/src/core/query.js";
import { pendingActionsExcept } from "../../functions/src/runtime/queue/inbox.js";
import type { Store } from "../../functions/src/runtime/store.js";
import { indexFile, missingIndex, serves } from "../support/indexes.js";

const serverQueries: Query[] = [pendingActionsExcept("floodGroups/g", ["flooder"])];
const recording = (store: Store): Store => ({
  get: (paths) => store.get(paths),
  query: (query, after) => (serverQueries.push(query), store.query(query, after)),
  commit: (writes) => store.commit(writes),
});
for (const workload of workloads) {
  for (const seed of ["1", "2", "3", "4"])
    await runUnderFaults(workload, seed, { ...deployment, intercept: recording });
}

const appQueries = contracts.flatMap(({ collection, queries = [] }): Query[] => [
  { collection, where: [["hosts", "array-contains", "uid"]] },
  ...queries,
]);

const missingOf = (queries) => [
  ...new Set(
    queries
      .map(missingIndex)
      .filter(Boolean)
      .map((one) => JSON.stringify(one)),
  ),
];

test("every query that the handlers make has its index", () => {
  expect(serverQueries.length).toBeGreaterThan(100);
  expect(missingOf(serverQueries)).toEqual([]);
});

test("every query that the contract offers to apps has its index", () => {
  expect(missingOf(appQueries)).toEqual([]);
});

test("no composite index is unused, since each one slows writes", () => {
  const queries = [...serverQueries, ...appQueries];
  expect(indexFile.indexes.filter((index) => !queries.some((query) => serves(index, query)))).toEqual([]);
});

test("the check notices a missing composite, collection-group or exempted index", () => {
  const byAge: Query = {
    collection: "players",
    where: [["nation", "==", "Peru"]],
    orderBy: [["age", "asc"]],
  };
  expect(missingIndex(byAge)).toBeDefined();
  expect(missingIndex({ collection: "members", group: true, where: [["role", "==", "host"]] })).toBeDefined();
  expect(missingIndex({ collection: "results", where: [["report.crowd", "==", 1]] })).toBeDefined();
});

test.each(["actions", "jobs", "state", "log"])(
  "another app's %s keep their indexes, and do not expire",
  (name) => {
    const touched = indexFile.fieldOverrides.filter(({ collectionGroup }) => collectionGroup === name);
    expect(touched.filter(({ fieldPath }) => !fieldPath.startsWith("roundkeeper"))).toEqual([]);
  },
);

test("receipts and jobs are deleted when they expire", () => {
  const policies = indexFile.fieldOverrides.filter(({ ttl }) => ttl);
  expect(policies.map((one) => `${one.collectionGroup}.${one.fieldPath}`)).toEqual([
    "actions.roundkeeperTtl",
    "jobs.roundkeeperTtl",
  ]);
});
