import { Accounts } from "./accounts/accounts.js";
import { adminOf, type Admin } from "./admin.js";
import { ServerError } from "./errors.js";
import { SERVER_LIMITS } from "./limits.js";
import { Journal } from "./storage/journal.js";
import type { Sqlite } from "./storage/sqlite.js";
import { SqliteStore } from "./storage/sqliteStore.js";

/**
 * A database without its server: no trigger runs, and the clock stands still.
 * @param time Where the clock of a new database stands.
 */
export function openOffline(db: Sqlite, time = Date.now()): Admin {
  // All that is read is then of one moment, even if a server is writing.
  if (db.isReadOnly) db.exec("begin");
  const journal = new Journal(db, () => time);
  const fire = (): Promise<void> => Promise.reject(new ServerError("No server is running."));
  return adminOf(new SqliteStore(journal), new Accounts(journal, SERVER_LIMITS.linkDays), fire);
}
