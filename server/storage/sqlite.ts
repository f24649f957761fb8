import Libsql from "libsql";
import { pathToFileURL } from "node:url";
import QuickLRU from "quick-lru";
import { ServerError } from "../errors.js";

export type SqlValue = string | number | null;

const CAUSES: readonly (readonly [code: RegExp, cause: string])[] = [
  [/^SQLITE_FULL/, "the disk is full. Make room, and start again"],
  [/^SQLITE_(CORRUPT|NOTADB)/, "the file is damaged. Start a new folder from a backup, with --restore"],
  [/^SQLITE_(READONLY|CANTOPEN|PERM)/, "it cannot be opened for writing"],
  [/^SQLITE_BUSY/, "another program has locked it"],
  [/^SQLITE_IOERR/, "the disk is full, or reports an error"],
];

export const sqliteCode = (error: unknown): string => (error instanceof Libsql.SqliteError ? error.code : "");

/** What SQLite said about a file, in plain words. Any other error is returned as it is. */
export function explained(file: string, error: unknown): Error {
  const cause = CAUSES.find(([code]) => code.test(sqliteCode(error)))?.[1];
  return cause ? new ServerError(`${file}: ${cause}.`, { cause: error }) : (error as Error);
}

/**
 * One connection. It reads single rows only, because libsql frees the memory of a cursor late and never closes
 * one that is left early. Several rows come as one, through `json_group_array`.
 */
export class Sqlite {
  private readonly connection: Libsql.Database;
  private readonly statements = new QuickLRU<string, Libsql.Statement<[SqlValue[]]>>({ maxSize: 200 });

  /** @param file Left out, the database lives in memory. */
  constructor(
    readonly file?: string,
    readonly isReadOnly = false,
  ) {
    this.connection = new Libsql(
      file ? `${pathToFileURL(file).href}?mode=${isReadOnly ? "ro" : "rwc"}` : ":memory:",
    );
  }

  exec(sql: string): void {
    this.connection.exec(sql);
  }

  /** Runs several statements, all or none, inside a transaction or outside one. */
  atomically(sql: string): void {
    this.exec("savepoint whole");
    try {
      this.exec(sql);
    } catch (error) {
      if (this.isInTransaction) this.exec("rollback to whole");
      throw error;
    } finally {
      if (this.isInTransaction) this.exec("release whole");
    }
  }

  run(sql: string, ...values: SqlValue[]): void {
    this.prepared(sql).run(values);
  }

  row<Row extends unknown[]>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.prepared(sql).raw().get(values) as Row | undefined;
  }

  /** The values of a query whose one column is called `value`. */
  texts(sql: string, ...values: SqlValue[]): string[] {
    const [list = "[]"] = this.row<[string]>(`select json_group_array(value) from (${sql})`, ...values) ?? [];
    return JSON.parse(list) as string[];
  }

  get isInTransaction(): boolean {
    return this.connection.inTransaction;
  }

  close(): void {
    this.statements.clear();
    this.connection.close();
  }

  private prepared(sql: string): Libsql.Statement<[SqlValue[]]> {
    const statement = this.statements.get(sql) ?? this.connection.prepare<[SqlValue[]]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
