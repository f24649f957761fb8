import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { indexedQueries } from "../../cli/doctor/queries.js";
import { contracts } from "../../cli/games.js";
import { fullOrder } from "../../functions/src/core/index.js";
import { allDocs, eachDoc } from "../../functions/src/runtime/index.js";
import { pendingActionsExcept } from "../../functions/src/runtime/queue/inbox.js";
import { allPending, stateQueries } from "../../functions/src/runtime/sweep.js";
import {
  emptyDatabase,
  Journal,
  openForReading,
  openOffline,
  saveCopy,
  SqliteStore,
} from "../../server/index.js";
import { planOf } from "../../server/storage/queryPlan.js";
import { MemoryStore } from "../../testing/index.js";
import { scratchFolder } from "../support/cli.js";
import { storeContract } from "../support/storeContract.js";

describe("in this process", () => storeContract(() => openOffline(emptyDatabase())));

test("every query that has a Firestore index seeks in an SQLite one, and needs no sorting", async () => {
  const db = emptyDatabase();
  const store = openOffline(db);
  const queries = [
    ...indexedQueries(contracts, "g"),
    ...[[], ["uid"]].map((uids) => pendingActionsExcept("games/g", uids)),
    allPending("actions"),
    allPending("jobs"),
    ...stateQueries(["marketGames"], 0),
  ];
  expect(queries.length).toBeGreaterThan(90);
  for (const query of queries) {
    await store.query(query);
    const { sql, values } = planOf(query, undefined, 10, true);
    const steps = (db as any).connection
      .prepare(`explain query plan ${sql}`)
      .all(values)
      .map(({ detail }) => detail);
    const hasFields = (query.where ?? []).length + fullOrder(query).length > 0;
    const seek = hasFields
      ? /^SEARCH .* USING .*(INDEX|KEY) .*\((parent|name)=\? AND /
      : /^SEARCH docs USING .*docs_by/;
    expect(steps[0], JSON.stringify(query)).toMatch(seek);
    // The matches of several values are merged by sorting.
    if (!query.where?.some(([, operator]) => operator === "in"))
      expect(steps, JSON.stringify(query)).toHaveLength(1);
  }
});

const scalar = fc.constantFrom<unknown>(
  null,
  true,
  false,
  -1,
  0,
  2,
  0.1 + 0.2,
  1e21,
  "",
  "a",
  "b'",
  "é",
  "2",
  new Date(-5),
  new Date(7),
);
const fields = fc.record(
  { x: scalar, y: scalar, list: fc.array(scalar, { maxLength: 3 }), map: fc.record({ z: scalar }) },
  { requiredKeys: [] },
);
const field = fc.constantFrom("x", "y", "map.z");
const filter = fc.oneof(
  fc.tuple(field, fc.constantFrom("==", "<", "<=", ">", ">="), scalar),
  fc.tuple(field, fc.constantFrom("in", "not-in"), fc.array(scalar, { minLength: 1, maxLength: 6 })),
  fc.tuple(fc.constant("list"), fc.constant("array-contains"), scalar),
  fc.tuple(fc.constant("map"), fc.constant("=="), fc.record({ z: scalar })),
);
const query = fc.record({
  group: fc.boolean(),
  where: fc.array(filter, { maxLength: 2 }),
  orderBy: fc.uniqueArray(fc.tuple(field, fc.constantFrom("asc", "desc")), {
    maxLength: 2,
    selector: ([name]) => name,
  }),
});

test("a query sees what is not yet on disk, and nobody hears of that until it is", async () => {
  const journal = new Journal(emptyDatabase());
  const store = new SqliteStore(journal);
  const heard = vi.fn();
  store.listen(heard);
  const put = (id, status, time) =>
    store.commitUnflushed([
      { op: "set", path: `games/g/actions/${id}`, data: { status, createdAt: new Date(time) } },
    ]);
  const pending = () => [...store.find(pendingActionsExcept("games/g", []))].map(({ id }) => id).join("");

  void [put("a", "pending", 2), put("b", "pending", 1), put("c", "applied", 0)];
  journal.whenFlushed(heard);
  expect(pending()).toBe("ba");
  expect(heard).not.toHaveBeenCalled();
  journal.flush();
  expect(heard).toHaveBeenCalledTimes(2);
  expect(pending()).toBe("ba");
  void [put("b", "applied", 1), put("d", "pending", 0)];
  expect(pending()).toBe("da");
  await store.flushed();
});

test("any query, in any pages, finds what the store in memory finds: before and after changes, and in a backup", async () => {
  const db = emptyDatabase();
  const [sqlite, memory] = [openOffline(db), new MemoryStore(Date.now)];
  const queries = fc
    .sample(query, { seed: 1, numRuns: 250 })
    .map((one): any => ({ ...one, collection: one.group ? "docs" : "games/0/docs" }));
  async function write(seed) {
    const writes = fc.sample(fields, { seed, numRuns: 120 }).map((data, i): any => {
      const path = `games/${i % 2}/docs/${i}`;
      return i % 7 === seed ? { op: "delete", path } : { op: "set", path, data };
    });
    await Promise.all([sqlite.commit(writes), memory.commit(writes)]);
  }
  async function compare(store) {
    let found = 0;
    for (const one of queries) {
      const paths = [];
      for await (const { path } of eachDoc(store, one, 7)) paths.push(path);
      expect(paths, JSON.stringify(one)).toEqual((await allDocs(memory, one)).map(({ path }) => path));
      found += paths.length;
    }
    expect(found).toBeGreaterThan(2000);
  }
  await write(1);
  await compare(sqlite);
  await write(2);
  await compare(sqlite);
  const file = `${scratchFolder()}/backup.db`;
  saveCopy(db, file);
  await compare(openOffline(openForReading(file)));
});
