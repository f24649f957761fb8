import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { ServerError } from "../errors.js";
import { saveCopy } from "./databaseFile.js";
import { explained, Sqlite, sqliteCode } from "./sqlite.js";

const [DATABASE, LOCK, NOTE] = ["roundkeeper.db", "server.lock", "server.json"];

const noteSchema = z.object({
  port: z.int(),
  key: z.string(),
  pid: z.int(),
  url: z.string().optional(),
  modules: z.array(z.string()).optional(),
});
/** How the folder's last server could be reached. `url` is where phones were sent, and `modules` hold its other games. */
export type Note = z.infer<typeof noteSchema>;

/** Where a server keeps all that it has. Only its owner can read it. */
export class DataFolder {
  readonly database: string;

  constructor(readonly path: string) {
    this.database = join(path, DATABASE);
  }

  get hasDatabase(): boolean {
    return existsSync(this.database);
  }

  /** What it holds that is none of a server's. */
  strangeFiles(): string[] {
    const names = existsSync(this.path) ? readdirSync(this.path) : [];
    return names.filter(
      (name) => ![DATABASE, LOCK, NOTE, ".", "lost+found"].some((own) => name.startsWith(own)),
    );
  }

  /**
   * Makes the folder this process's, and returns the way to give it up. The system drops the lock when the process
   * dies, and only then, so a restart never waits and a sleeping server keeps it.
   */
  lock(): () => void {
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
    // It holds players' data, so it stays out of whatever repository it lies in.
    const ignore = join(this.path, ".gitignore");
    if (!existsSync(ignore)) writeFileSync(ignore, "*\n");
    const file = join(this.path, LOCK);
    try {
      const lock = new Sqlite(file);
      lock.exec("pragma busy_timeout = 0; pragma journal_mode = off; begin exclusive");
      return () => lock.close();
    } catch (error) {
      if (!sqliteCode(error).startsWith("SQLITE_BUSY")) throw explained(file, error);
      const pid = this.note()?.pid;
      throw new ServerError(
        `${this.path} is in use by another Roundkeeper server${pid ? ` (process ${pid})` : ""}. ` +
          "Stop that one, or choose another folder with --data.",
      );
    }
  }

  /** Gives a folder that has no database a copy of this one. */
  fillFrom(db: Sqlite): void {
    if (existsSync(`${this.database}-wal`) && !this.hasDatabase) {
      throw new ServerError(
        `${this.database} is missing, though its log is there. Put it back, or choose a new folder.`,
      );
    }
    saveCopy(db, this.database);
  }

  note(): Note | undefined {
    try {
      return noteSchema.parse(JSON.parse(readFileSync(join(this.path, NOTE), "utf8")));
    } catch {
      return undefined;
    }
  }

  writeNote(note: Note): void {
    const file = join(this.path, NOTE);
    writeFileSync(`${file}.unfinished`, JSON.stringify(note), { mode: 0o600, flush: true });
    renameSync(`${file}.unfinished`, file);
  }
}
