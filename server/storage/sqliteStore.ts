import { matches, type Data, type Query } from "../../functions/src/core/index.js";
import {
  assertStorable,
  narrowed,
  planCommit,
  type Change,
  type Doc,
  type Snapshot,
  type Store,
  type StoreQuery,
  type Write,
} from "../../functions/src/runtime/index.js";
import { Declined } from "../errors.js";
import { DocumentTable } from "./documentTable.js";
import type { Journal } from "./journal.js";
import { Scrubber } from "./scrubber.js";

const PAGE = 500;

/** A handler goes on without waiting for the disk until its group is this old, and then lets the phones be answered. */
const GROUP_MS = 10;

const withoutUndefined = (data: Data): Data =>
  Object.values(data).includes(undefined)
    ? Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined))
    : data;

type Listener = (changes: readonly Change[]) => void;

/** Firestore's documents in one SQLite table. One contract test covers every store. */
export class SqliteStore implements Store {
  readonly scrubber: Scrubber;
  /** Hears of each commit at once. It must tell nobody outside the process. */
  onApplied: Listener = () => undefined;
  private readonly table: DocumentTable;
  private readonly listeners = new Set<Listener>();
  /** Of the group that is being written. */
  private readonly changes: Change[] = [];

  constructor(private readonly journal: Journal) {
    this.table = new DocumentTable(journal);
    this.scrubber = new Scrubber(journal);
    journal.beforeFlush = () => this.table.writeOut();
    journal.afterFlush = () => {
      const changes = this.changes.splice(0);
      this.scrubber.afterFlush(changes);
      if (changes.length > 0) for (const listener of [...this.listeners]) listener(changes);
    };
  }

  /** Calls back with each group of changes, once it is on disk. Returns the way to stop. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  peek(path: string): Doc | undefined {
    return this.table.get(path);
  }

  /** A query's matches, each read only when it is asked for. It may look at `most` documents. */
  *find(query: Query, after?: Doc, most = Infinity): Generator<Doc> {
    let [wanted, seen] = [query.limit ?? Infinity, 0];
    for (let cursor = after, size = Math.min(wanted, PAGE); wanted > 0; size = PAGE) {
      const paths = this.table.pathsOf(query, cursor, size);
      for (const path of paths) {
        if (++seen > most)
          throw new Declined("too-large", `A query may look at ${most} documents. Narrow it.`);
        cursor = this.peek(path);
        if (!cursor || !matches(cursor.data, query)) continue;
        yield cursor;
        if (--wanted === 0) return;
      }
      if (paths.length < size) return;
    }
  }

  get(paths: readonly string[]): Promise<Snapshot<Doc | undefined>> {
    return new Promise((resolve) =>
      resolve({ docs: paths.map((path) => this.peek(path)), readAt: this.journal.clock.now() }),
    );
  }

  query(query: StoreQuery, after?: Doc): Promise<Snapshot<Doc>> {
    return new Promise((resolve) =>
      resolve({ ...narrowed(this.find(query, after), query), readAt: this.journal.clock.now() }),
    );
  }

  commit(writes: readonly Write[]): Promise<string[]> {
    return this.commitAt(() => writes);
  }

  /** Commits the writes that `plan` makes of the commit's time. Nothing changes between its reads and those writes. */
  commitAt(plan: (time: number) => readonly Write[]): Promise<string[]> {
    return this.journal.write(() => this.apply(plan));
  }

  /** For a trigger, whose commit nobody outside hears of before it is on disk. */
  async commitUnflushed(writes: readonly Write[]): Promise<string[]> {
    const versions = this.journal.apply(() => this.apply(() => writes));
    if (this.journal.openMs > GROUP_MS) await this.journal.flushed();
    return versions;
  }

  /** Resolves when all that has been read so far is on disk. */
  flushed(): Promise<void> {
    return this.journal.flushed();
  }

  async purge(path: string, keep: readonly string[]): Promise<void> {
    // "0" is the character after "/".
    const under =
      "select path as value from docs where (path = ?1 or path > ?1 || '/' and path < ?1 || '0') limit ?2";
    for (;;) {
      const paths = this.table.texts(under, path, PAGE + keep.length).filter((one) => !keep.includes(one));
      if (paths.length === 0) return;
      await this.commitAt(() => {
        this.scrubber.owe();
        return paths.map((one) => ({ op: "delete", path: one }));
      });
    }
  }

  /** The paths of all documents, in order, a page at a time. */
  pathsAfter(path: string): string[] {
    return this.table.texts(
      "select path as value from docs where path > ? order by path limit ?",
      path,
      PAGE,
    );
  }

  private apply(plan: (time: number) => readonly Write[]): string[] {
    const time = this.journal.clock.now();
    const writes = plan(time);
    assertStorable(writes);
    const { changes, versions } = planCommit(writes, time, (path) => this.peek(path), withoutUndefined);
    for (const change of changes) {
      this.changes.push(change);
      this.scrubber.notice(change);
      this.table.set(change.path, change.after);
    }
    this.onApplied(changes);
    return versions;
  }
}
