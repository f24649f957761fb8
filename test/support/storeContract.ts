import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import type { Query } from "../../functions/src/core/index.js";
import {
  allDocs,
  Conflict,
  eachDoc,
  getDoc,
  replace,
  Unstorable,
  type Store,
} from "../../functions/src/runtime/index.js";

const nested = (depth) => (depth === 0 ? 1 : { inner: nested(depth - 1) });

/** What the runtime relies on. Every store must pass it. */
export function storeContract(open: () => Store | Promise<Store>) {
  async function fresh() {
    const store = await open();
    const collection = `scratch/${randomUUID()}/c${randomUUID()}`;
    const at = (id) => `${collection}/${id}`;
    const put = (docs) =>
      store.commit(Object.entries<any>(docs).map(([id, data]) => ({ op: "set", path: at(id), data })));
    const ids = async (query: Partial<Query>) =>
      (await store.query({ collection, ...query })).docs.map(({ id }) => id);
    return { store, collection, at, put, ids, get: async (id) => (await getDoc(store, at(id)))! };
  }

  test("returns what was stored, and nothing for a missing document", async () => {
    const { store, at, put } = await fresh();
    const data = {
      text: "é",
      whole: -3,
      half: 0.5,
      no: null,
      when: new Date(1e12),
      list: [1, { a: [true] }],
      "a.b": {},
    };
    await put({ a: data });
    expect((await store.get([at("a"), at("b")])).docs.map((doc) => doc?.data)).toEqual([data, undefined]);
  });

  test("a read's time lies after every earlier commit and before every later one", async () => {
    const { store, collection, at, put, get } = await fresh();
    await put({ a: {} });
    const reads = [
      await store.get([at("missing")]),
      await store.query({ collection, where: [["x", "==", 1]] }),
    ];
    await put({ b: {} });
    for (const { readAt } of reads) {
      expect(readAt).toBeGreaterThanOrEqual((await get("a")).updatedAt);
      expect(readAt).toBeLessThan((await get("b")).updatedAt);
    }
  });

  test("an update keeps other fields, and a replacement drops them", async () => {
    const { store, at, put, get } = await fresh();
    await put({ a: { kept: 1, map: { old: 1 }, gone: 1 } });
    await store.commit([{ op: "update", path: at("a"), data: { map: { new: 2 }, gone: undefined } }]);
    expect((await get("a")).data).toEqual({ kept: 1, map: { new: 2 } });
    await store.commit([replace(at("a"), await get("a"), { only: 3 })]);
    expect((await get("a")).data).toEqual({ only: 3 });
  });

  test("a failed precondition is a conflict, and none of its commit is written", async () => {
    const { store, at, put, get } = await fresh();
    await put({ a: { n: 1 } });
    const { version } = await get("a");
    await put({ a: { n: 2 } });
    for (const failing of [
      { op: "create", path: at("a"), data: {} },
      { op: "update", path: at("missing"), data: { n: 3 } },
      { op: "update", path: at("a"), data: { n: 3 }, ifVersion: version },
      { op: "delete", path: at("a"), ifVersion: version },
    ] as const) {
      await expect(store.commit([{ op: "set", path: at("b"), data: {} }, failing])).rejects.toThrow(Conflict);
    }
    expect([(await get("a")).data, await get("b")]).toEqual([{ n: 2 }, undefined]);
  });

  test("of two commits from one version, exactly one wins", async () => {
    const { store, at, put, get } = await fresh();
    await put({ a: { n: 0 } });
    const read = await get("a");
    const outcomes = await Promise.allSettled(
      [1, 2].map((n) => store.commit([replace(at("a"), read, { n })])),
    );
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });

  test.each([
    ["an array in an array", "a", { list: [[1]] }],
    ["undefined", "a", { map: { value: undefined } }],
    ["a reserved field name", "a", { __name__: 1 }],
    ["more than a MiB", "a", { text: "x".repeat(1_048_576) }],
    ["deep nesting", "a", nested(25)],
    ["a reserved id", "__a__", {}],
    ["dots for an id", "..", {}],
    ["a slash in an id", "a/b", {}],
  ])("refuses %s", async (_, id, data) => {
    await expect((await fresh()).put({ [id]: data })).rejects.toThrow(Unstorable);
  });

  test("filters, orders and limits", async () => {
    const { put, ids } = await fresh();
    await put({
      a: { n: 3, tag: "x", list: [1] },
      b: { n: 1, tag: "y" },
      c: { n: 3, tag: "y" },
      d: { n: "3" },
      e: {},
    });
    expect(await ids({})).toEqual(["a", "b", "c", "d", "e"]);
    expect(await ids({ where: [["n", "==", 3]] })).toEqual(["a", "c"]);
    expect(await ids({ where: [["n", ">=", 1]] })).toEqual(["b", "a", "c"]);
    expect(await ids({ where: [["n", "<", 3]] })).toEqual(["b"]);
    expect(await ids({ where: [["tag", "in", ["y", "z"]]] })).toEqual(["b", "c"]);
    expect(await ids({ where: [["tag", "not-in", ["x"]]], orderBy: [["n", "desc"]] })).toEqual(["c", "b"]);
    expect(await ids({ where: [["list", "array-contains", 1]] })).toEqual(["a"]);
    expect(await ids({ orderBy: [["n", "desc"]], limit: 3 })).toEqual(["d", "c", "a"]);
    await put({ a: { n: 4 }, f: { n: 3 } });
    expect(await ids({ where: [["n", "==", 3]] })).toEqual(["c", "f"]);
  });

  test("a commit gives the versions that it made", async () => {
    const { put, get } = await fresh();
    expect(await put({ a: { n: 1 } })).toEqual([(await get("a")).version]);
  });

  test("a query holds only the fields, and about the bytes, that it asks for", async () => {
    const { store, collection, put } = await fresh();
    expect(await store.query({ collection, maxBytes: 10 })).toMatchObject({
      docs: [],
      readAt: expect.any(Number),
    });
    const large = { n: 1, text: "x".repeat(1000) };
    await put({ a: large, b: large, c: large });
    expect((await store.query({ collection, select: ["n"], limit: 1 })).docs[0]?.data).toEqual({ n: 1 });
    expect(await store.query({ collection, maxBytes: 1500 })).toMatchObject({
      docs: [{ id: "a" }, { id: "b" }],
      cutShort: true,
    });
    expect((await store.query({ collection, maxBytes: 9000 })).cutShort).toBeFalsy();
  });

  test("a purge takes all under a document but what is to be kept, and no neighbour", async () => {
    const { store, at, put } = await fresh();
    const ids = ["a", "a/x/1", "a/x/2", "a/y/missing/z/1", "ab", "ab/x/1"];
    await put(Object.fromEntries(ids.map((id) => [id, {}])));
    await store.purge(at("a"), [at("a/x/2")]);
    const { docs } = await store.get(ids.map(at));
    expect(ids.filter((_, i) => docs[i])).toEqual(["a/x/2", "ab", "ab/x/1"]);
  });

  test("pages through ties, and across a collection group", async () => {
    const { store, collection, put } = await fresh();
    const name = collection.split("/").at(-1)!;
    await put({ a: { n: 1 }, b: { n: 1 }, c: { n: 1 } });
    await store.commit([{ op: "set", path: `scratch/other/${name}/z`, data: { n: 0 } }]);
    const seen: string[] = [];
    for await (const { id } of eachDoc(store, { collection: name, group: true, orderBy: [["n", "asc"]] }, 2))
      seen.push(id);
    expect(seen).toEqual(["z", "a", "b", "c"]);
    expect(await allDocs(store, { collection })).toHaveLength(3);
  });
}
