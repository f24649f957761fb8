import { LRUCache } from "lru-cache";
import { decode, encode } from "../../client/server/wire.js";
import { fullOrder, isSame, matches, type Data, type Query } from "../../functions/src/core/index.js";
import { collectionOf, comparing, lastId, type Doc } from "../../functions/src/runtime/index.js";
import type { Journal } from "./journal.js";
import { planOf } from "./queryPlan.js";

/** Of JSON. In memory it takes about three times as much. */
const CACHED_CHARACTERS = 4_000_000;
const ENTRY_CHARACTERS = 200;

const INSERT =
  "insert into docs values (?, ?, ?, ?, ?, ?) on conflict do update set created = excluded.created, updated = excluded.updated, data = excluded.data";

/**
 * The documents' table, behind a cache. A call into SQLite costs more than a game's rules do, so a document that
 * changes several times in a group, as an action does, is written to the table once.
 */
export class DocumentTable {
  /** False where there is no document. */
  private readonly cache = new LRUCache<string, Doc | false>({ maxSize: CACHED_CHARACTERS });
  /** What the table has yet to be told, by collection and path. */
  private readonly unwritten = new Map<string, Map<string, Doc | undefined>>();
  /** For each collection, the last query that found nothing in the table, such as for a game's pending actions. */
  private readonly fruitless = new LRUCache<string, Query>({ max: 5_000 });
  private readonly indexes = new Set<string>();

  constructor(private readonly journal: Journal) {}

  get(path: string): Doc | undefined {
    const unwritten = this.unwritten.size > 0 ? this.unwritten.get(collectionOf(path)) : undefined;
    if (unwritten?.has(path)) return unwritten.get(path);
    const cached = this.cache.get(path);
    if (cached !== undefined) return cached || undefined;
    const sql = "select created, updated, data from docs where path = ?";
    const row = this.journal.guarded(() => this.journal.db.row<[number, number, string]>(sql, path));
    if (!row) return void this.remember(path);
    const [createdAt, updatedAt, text] = row;
    const doc = {
      path,
      id: lastId(path),
      data: decode(text) as Data,
      version: String(updatedAt),
      createdAt,
      updatedAt,
    };
    this.remember(path, doc, text);
    return doc;
  }

  /** Call it inside the journal's transaction. */
  set(path: string, doc: Doc | undefined): void {
    const collection = collectionOf(path);
    this.unwritten.set(
      collection,
      (this.unwritten.get(collection) ?? new Map<string, Doc | undefined>()).set(path, doc),
    );
  }

  /** The paths of a query's matches in order, and perhaps some more, which `matches` must sift out. */
  pathsOf(query: Query, after: Doc | undefined, limit: number): string[] {
    const { collection, group, where, orderBy } = query;
    if (!group && !after) {
      const shape = { collection, where, orderBy };
      if (isSame(this.fruitless.get(collection), shape)) return this.unwrittenMatches(query).slice(0, limit);
      const stored = this.storedPaths(query, undefined, limit);
      if (stored.length === 0) {
        this.fruitless.set(collection, shape);
        return this.unwrittenMatches(query).slice(0, limit);
      }
      if (!this.unwritten.has(collection)) return stored;
    }
    this.writeOut();
    return this.storedPaths(query, after, limit);
  }

  /** For a statement of one's own, whose one column is called `value`. */
  texts(...statement: Parameters<Journal["db"]["texts"]>): string[] {
    this.writeOut();
    return this.journal.db.texts(...statement);
  }

  /** Brings the table up to date. */
  writeOut(): void {
    if (this.unwritten.size === 0) return;
    const { db } = this.journal;
    this.journal.apply(() => {
      for (const [collection, docs] of this.unwritten) {
        const fruitless = this.fruitless.peek(collection);
        for (const [path, doc] of docs) {
          const text = doc && encode(doc.data);
          if (doc && fruitless && matches(doc.data, fruitless)) this.fruitless.delete(collection);
          if (doc && text)
            db.run(INSERT, path, collection, lastId(collection), doc.createdAt, doc.updatedAt, text);
          else db.run("delete from docs where path = ?", path);
          this.remember(path, doc, text);
        }
      }
      this.unwritten.clear();
    });
  }

  private remember(path: string, doc?: Doc, text = ""): void {
    this.cache.set(path, doc ?? false, { size: ENTRY_CHARACTERS + path.length + text.length });
  }

  private unwrittenMatches(query: Query): string[] {
    const docs = [...(this.unwritten.get(query.collection)?.values() ?? [])];
    const found = docs.filter((doc): doc is Doc => doc !== undefined && matches(doc.data, query));
    return (found.length > 1 ? found.sort(comparing(fullOrder(query))) : found).map(({ path }) => path);
  }

  private storedPaths(query: Query, after: Doc | undefined, limit: number): string[] {
    const { db } = this.journal;
    const { sql, values, index } = planOf(query, after, limit, !db.isReadOnly);
    return this.journal.guarded(() => {
      if (index && !this.indexes.has(index.name)) {
        const exists = db.row("select 1 from sqlite_schema where name = ?", index.name);
        if (!exists) db.atomically(index.create);
        this.indexes.add(index.name);
      }
      return db.texts(sql, ...values);
    });
  }
}
