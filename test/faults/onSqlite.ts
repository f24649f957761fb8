import { Journal, SqliteStore, emptyDatabase } from "../../server/index.js";
import type { WatchedStore } from "../../testing/index.js";

/** The server's store for the fault simulation: on that one's clock, and with each commit flushed as it is made. */
export function onSqlite(now: () => number): WatchedStore {
  const journal = new Journal(emptyDatabase());
  let lastMicros = 0;
  journal.clock.now = () => (lastMicros = Math.max(lastMicros + 1, Math.round(now() * 1000))) / 1000;
  const store = new SqliteStore(journal);
  const pathsUnder = (path: string): string[] =>
    journal.db.texts(
      "select path as value from docs where path = ?1 or path > ?1 || '/' and path < ?1 || '0' or ?1 = '' order by rowid",
      path,
    );
  return {
    get: (paths) => store.get(paths),
    query: (query, after) => store.query(query, after),
    commit(writes) {
      const committed = store.commit(writes);
      journal.flush();
      return committed;
    },
    purge: (path, keep) => store.purge(path, keep),
    listen: (listener) => store.listen(listener),
    peek: (path) => store.peek(path),
    find: (query, after) => [...store.find(query, after)],
    everything: () => pathsUnder("").flatMap((path) => store.peek(path) ?? []),
    pathsUnder,
  };
}
