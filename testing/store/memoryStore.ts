import { sumOf, type Query } from "../../functions/src/core/index.js";
import { CommitSizer, FIRESTORE_LIMITS, packageIndexes } from "./commitSize.js";
import { MemoryIndex } from "./memoryIndex.js";
import { runQuery } from "./memoryQuery.js";
import {
  assertStorable,
  narrowed,
  planCommit,
  Unstorable,
  type Change,
  type Doc,
  type IndexFile,
  type Snapshot,
  type Store,
  type StoreQuery,
  type Write,
} from "../../functions/src/runtime/index.js";

/** A copy that nobody can alter, so that readers may share it. */
function frozen<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Date) return new Date(value) as T;
  // Firestore's bytes reach a handler as NaN, as they do through `firestoreStore`.
  if (value instanceof Uint8Array) return NaN as T;
  if (Array.isArray(value)) return Object.freeze(value.map(frozen)) as T;
  const copy: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) if (item !== undefined) copy[key] = frozen(item);
  return Object.freeze(copy) as T;
}

/** A store that a test can also look into, without a read that takes time. */
export type WatchedStore = Store &
  Pick<MemoryStore, "peek" | "find" | "everything" | "pathsUnder" | "listen">;

/** Firestore in memory, for fault simulation and offline runs. One contract test covers every store. */
export class MemoryStore implements Store {
  private readonly docs = new Map<string, Doc>();
  private readonly index = new MemoryIndex(this.docs);
  private readonly listeners = new Set<(changes: readonly Change[]) => void>();
  private lastMicros = 0;

  private readonly sizer: CommitSizer;
  /** In bytes as Firestore counts them, index entries included, with the path of its first write. */
  largestCommit = { bytes: 0, writes: 0, path: "" };

  /** @param indexes Left out, the package's own firestore.indexes.json. */
  constructor(
    private readonly now: () => number,
    indexes: IndexFile = packageIndexes,
  ) {
    this.sizer = new CommitSizer(indexes);
  }

  peek(path: string): Doc | undefined {
    return this.docs.get(path);
  }

  find(query: Query, after?: Doc): Doc[] {
    return runQuery(this.index.candidates(query), query, after);
  }

  everything(): Doc[] {
    return [...this.docs.values()];
  }

  /** Calls back after each commit that changed something. Returns the way to stop. */
  listen(listener: (changes: readonly Change[]) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  get(paths: readonly string[]): Promise<Snapshot<Doc | undefined>> {
    return Promise.resolve({ docs: paths.map((path) => this.peek(path)), readAt: this.tick() });
  }

  query(query: StoreQuery, after?: Doc): Promise<Snapshot<Doc>> {
    return Promise.resolve({ ...narrowed(this.find(query, after), query), readAt: this.tick() });
  }

  /** A document's path, if it exists, and the paths of all that lies under it. */
  pathsUnder(path: string): string[] {
    return [...this.docs.keys()].filter((one) => `${one}/`.startsWith(`${path}/`));
  }

  async purge(path: string, keep: readonly string[]): Promise<void> {
    for (const one of this.pathsUnder(path))
      if (!keep.includes(one)) await this.commit([{ op: "delete", path: one }]);
  }

  commit(writes: readonly Write[]): Promise<string[]> {
    return new Promise((resolve) => {
      assertStorable(writes);
      const { changes, versions } = planCommit(writes, this.tick(), (path) => this.peek(path), frozen);
      this.measure(changes);
      for (const change of changes) this.put(change);
      if (changes.length > 0) for (const listener of [...this.listeners]) listener(changes);
      resolve(versions);
    });
  }

  private measure(changes: readonly Change[]): void {
    const bytes = sumOf(changes, ({ before, after }) => this.sizer.bytesOf(before, after));
    if (bytes > FIRESTORE_LIMITS.commitBytes) {
      throw new Unstorable(`${bytes} bytes, with their index entries, is more than a commit holds`);
    }
    if (bytes > this.largestCommit.bytes)
      this.largestCommit = { bytes, writes: changes.length, path: changes[0]?.path ?? "" };
  }

  /** No two operations share a microsecond, so their order is never in doubt. */
  private tick(): number {
    this.lastMicros = Math.max(this.lastMicros + 1, Math.round(this.now() * 1000));
    return this.lastMicros / 1000;
  }

  private put({ path, before, after }: Change): void {
    if (after) this.docs.set(path, after);
    else this.docs.delete(path);
    this.index.update(path, before, after);
  }
}
