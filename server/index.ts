/** Roundkeeper's own server: a deploy's triggers in one process, on SQLite and WebSocket. It knows no game. */
export { newAccount, type StoredAccount } from "./accounts/accounts.js";
export { hashPassword } from "./accounts/passwords.js";
export { remoteAdmin, type Admin } from "./admin.js";
export { ServerError } from "./errors.js";
export { SERVER_LIMITS } from "./limits.js";
export { openOffline } from "./offline.js";
export { startServer, type Server, type ServerOptions } from "./server.js";
export { emptyDatabase, openForReading, saveCopy } from "./storage/databaseFile.js";
export { DataFolder } from "./storage/dataFolder.js";
export type { Sqlite } from "./storage/sqlite.js";
export { Journal } from "./storage/journal.js";
export { SqliteStore } from "./storage/sqliteStore.js";
