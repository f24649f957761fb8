import { expect, test } from "vitest";
import { Unstorable, type IndexFile } from "../../functions/src/runtime/index.js";
import { MemoryStore } from "../../testing/index.js";

// The worked example of firebase.google.com/docs/firestore/storage-size: a document of 147 bytes.
const path = "users/jeff/tasks/my_task_id";
const task = { type: "Personal", done: false, priority: 1, description: "Learn Cloud Firestore" };

const override = (fieldPath: string, ...indexes: object[]) => ({
  collectionGroup: "tasks",
  fieldPath,
  indexes,
});
const ascending = (queryScope: string) => ({ order: "ASCENDING", queryScope });
const composite = (queryScope: string) => ({
  collectionGroup: "tasks",
  queryScope,
  fields: ["done", "priority"].map((fieldPath) => ({ fieldPath, order: "ASCENDING" })),
});
const storeWith = (file: Partial<IndexFile> = {}) =>
  new MemoryStore(() => 0, { indexes: [], fieldOverrides: [], ...file });

async function bytesOf(data, file?: Partial<IndexFile>) {
  const store = storeWith(file);
  await store.commit([{ op: "create", path, data }]);
  return store.largestCommit.bytes;
}

test.each([
  ["no index", [], [], 0],
  ["one field", [override("done", ascending("COLLECTION"))], [], 109],
  ["one field of a group", [override("done", ascending("COLLECTION_GROUP"))], [], 98],
  ["a composite index", [], [composite("COLLECTION")], 112],
  ["a composite index of a group", [], [composite("COLLECTION_GROUP")], 85],
])("a commit with %s has the size that Firebase documents", async (_, overrides, indexes, entryBytes) => {
  expect(await bytesOf(task, { indexes, fieldOverrides: [override("*"), ...overrides] })).toBe(
    147 + entryBytes,
  );
});

test("a field has two entries unless it, or a map around it, is exempt", async () => {
  const exempt = (data, field: string) => bytesOf(data, { fieldOverrides: [override(field)] });
  expect((await bytesOf(task)) - (await exempt(task, "done"))).toBe(2 * 109);
  expect(await exempt({ task }, "task")).toBe(147 + "task ".length);
});

test("an update counts the entries that it removes and adds, and no others", async () => {
  const store = storeWith();
  await store.commit([{ op: "create", path, data: task }]);
  store.largestCommit = { bytes: 0, writes: 0, path: "" };
  await store.commit([{ op: "update", path, data: { done: true } }]);
  expect(store.largestCommit).toEqual({ bytes: 147 + 4 * 109, writes: 1, path });
});

test("a document with more than 40,000 index entries is refused, unless the field is exempt", async () => {
  const data = { list: Array.from({ length: 40_000 }, (_, i) => i) };
  await expect(bytesOf(data)).rejects.toThrow(/40002 index entries/);
  expect(await bytesOf(data, { fieldOverrides: [override("list")] })).toBeLessThan(330_000);
});

test("a small commit whose index entries pass 10 MiB is refused whole", async () => {
  const store = storeWith();
  const data = Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`field${i}`, i]));
  const writes = Array.from(
    { length: 110 },
    (_, i) => ({ op: "create", path: `${path}${i}`, data }) as const,
  );
  await expect(store.commit(writes)).rejects.toThrow(Unstorable);
  expect(store.everything()).toEqual([]);
});
