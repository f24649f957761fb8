// The one file that holds a server's games and accounts. A backup is such a file too.
import { randomUUID } from "node:crypto";
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { ServerError } from "../errors.js";
import { explained, Sqlite } from "./sqlite.js";

/** "RKPR", by which a file is known to be ours. */
const APPLICATION_ID = 0x524b5052;
/** Of the tables. The documents in them carry a format version of their own. */
const SCHEMA_VERSION = 1;

const SCHEMA = `
  pragma application_id = ${APPLICATION_ID};
  pragma user_version = ${SCHEMA_VERSION};
  create table settings (name text primary key, value) without rowid;
  create table docs (
    path text primary key,
    parent text not null, -- The collection's path
    name text not null, -- The collection's last part, which a group query asks for
    created real not null,
    updated real not null,
    data text not null
  );
  create index docs_by_parent on docs (parent, path);
  create index docs_by_name on docs (name, path);
  create table accounts (
    uid text primary key,
    email text unique,
    password text,
    roles text not null,
    is_owner integer not null
  ) without rowid;
  create table sessions (hash text primary key, uid text not null) without rowid;
  create index sessions_by_uid on sessions (uid);
  create table links (
    hash text primary key,
    uid text, -- Whose password it sets. An invitation has none
    roles text not null,
    makes_owner integer not null,
    issuer text,
    expires real not null
  ) without rowid;
`;

export function emptyDatabase(): Sqlite {
  const db = new Sqlite();
  db.exec(SCHEMA);
  db.run("insert into settings values ('id', ?)", randomUUID());
  return db;
}

function assertWhole(db: Sqlite, file: string): void {
  const pragma = (name: string): unknown => db.row(`select * from pragma_${name}`)?.[0];
  if (pragma("application_id") !== APPLICATION_ID) {
    throw new ServerError(`${file} is damaged, or is no database of Roundkeeper's.`);
  }
  if (Number(pragma("user_version")) > SCHEMA_VERSION) {
    throw new ServerError(`${file} was written by a newer release. Upgrade Roundkeeper.`);
  }
  const [verdict] = db.texts("select quick_check as value from pragma_quick_check(1)");
  if (verdict !== "ok") {
    throw new ServerError(`${file}: the file is damaged. Start a new folder from a backup, with --restore.`);
  }
}

/** Opens a file without changing it, and checks all of it. A server may be using it meanwhile. */
export function openForReading(file: string): Sqlite {
  if (!existsSync(file)) throw new ServerError(`${file}: there is no such file.`);
  let db: Sqlite | undefined;
  try {
    db = new Sqlite(file, true);
    db.exec("pragma busy_timeout = 30000");
    assertWhole(db, file);
    return db;
  } catch (error) {
    db?.close();
    const told = explained(file, error);
    throw told instanceof ServerError ? new ServerError(`${told.message} Nothing was changed.`) : told;
  }
}

export function openForWriting(file: string): Sqlite {
  openForReading(file).close();
  try {
    const db = new Sqlite(file);
    // Without fullfsync, macOS leaves a flushed write in the drive's cache. A vacuum's copy must not fill the memory.
    db.exec(`
      pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on; pragma secure_delete = on;
      pragma temp_store = file; pragma wal_autocheckpoint = 4000; pragma journal_size_limit = 20000000; pragma busy_timeout = 0`);
    return db;
  } catch (error) {
    throw explained(file, error);
  }
}

/** Writes a database, as it is at one moment, to a new file. That appears whole or not at all. */
export function saveCopy(db: Sqlite, file: string): void {
  if (existsSync(file)) throw new ServerError(`${file} exists already. Nothing was changed.`);
  const unfinished = `${file}.unfinished`;
  writeFileSync(unfinished, "", { mode: 0o600 });
  try {
    db.run("vacuum into ?", unfinished);
    const descriptor = openSync(unfinished, "r+");
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(unfinished, file);
  } catch (error) {
    for (const leftOver of [unfinished, `${unfinished}-journal`]) rmSync(leftOver, { force: true });
    throw explained(file, error);
  }
}
