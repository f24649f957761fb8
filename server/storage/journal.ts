import { TransientError } from "../../functions/src/runtime/index.js";
import { Clock } from "../clock.js";
import { ServerError } from "../errors.js";
import { explained, sqliteCode, type Sqlite, type SqlValue } from "./sqlite.js";

/** The writes that one flush puts on the disk. */
interface Group {
  readonly since: number;
  readonly waiting: { readonly done: () => void; readonly failed?: (error: Error) => void }[];
}

/**
 * Commits in groups. A write counts at once inside the process, so a move and all that the triggers make of it share
 * one transaction and one flush. Until then it might yet be lost, so whatever leaves the process must wait for
 * `whenFlushed`.
 */
export class Journal {
  readonly clock: Clock;
  /** Rejects when a flush has failed. Nothing is written after that. */
  readonly failure: Promise<never>;
  /** Runs last inside a group's transaction. */
  beforeFlush: () => void = () => undefined;
  /** Runs when a group is on disk, before a promise tells its writers. */
  afterFlush: () => void = () => undefined;
  private fail: (error: Error) => void = () => undefined;
  private group: Group | undefined;
  private hasFailed = false;
  private isClosed = false;

  constructor(
    readonly db: Sqlite,
    systemTime?: () => number,
  ) {
    this.clock = new Clock(this.setting("time") as number | undefined, systemTime);
    this.failure = new Promise((_, reject) => (this.fail = reject));
    this.failure.catch(() => undefined);
  }

  setting(name: string): SqlValue | undefined {
    return this.db.row<[SqlValue]>("select value from settings where name = ?", name)?.[0];
  }

  set(name: string, value: SqlValue): void {
    this.db.run("insert or replace into settings values (?, ?)", name, value);
  }

  /** For how long the open group has been growing. */
  get openMs(): number {
    return this.group ? performance.now() - this.group.since : 0;
  }

  /** Runs `work` now. It shares its transaction, so it must refuse before it writes. */
  apply<T>(work: () => T): T {
    if (this.isClosed) throw new TransientError("The server has stopped.");
    try {
      if (!this.group) {
        this.db.run("begin immediate");
        this.group = { since: performance.now(), waiting: [] };
        setImmediate(() => this.flush());
      }
      return work();
    } catch (error) {
      throw sqliteCode(error) ? this.stop(error) : error;
    }
  }

  /** Resolves when what `work` wrote is on disk. */
  async write<T>(work: () => T): Promise<T> {
    try {
      return this.apply(work);
    } finally {
      await this.flushed();
    }
  }

  /** Calls back, in order, once all that has been written so far is on disk. */
  whenFlushed(done: () => void, failed?: (error: Error) => void): void {
    if (this.hasFailed) failed?.(new TransientError("The server has stopped."));
    else if (this.group) this.group.waiting.push({ done, failed });
    else done();
  }

  flushed(): Promise<void> {
    return new Promise((resolve, reject) => this.whenFlushed(resolve, reject));
  }

  /** For a statement that cannot wait for a group. If the disk fails it, the server stops. */
  guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (!(explained("", error) instanceof ServerError)) throw error;
      throw this.stop(error);
    }
  }

  /** Takes no more writes. `lastly` may still use the database, unless that has failed. */
  close(lastly: () => void): void {
    if (this.isClosed) return;
    void this.write(() => undefined).catch(() => undefined);
    this.flush();
    this.isClosed = true;
    lastly();
    try {
      this.db.row("pragma wal_checkpoint(truncate)");
    } catch {
      // The log then stays beside the database, and the next start reads it.
    }
  }

  /** Puts the open group on the disk, now. */
  flush(): void {
    const { group } = this;
    if (!group) return;
    try {
      this.beforeFlush();
      this.set("time", this.clock.now());
      this.db.run("commit");
    } catch (error) {
      return void this.stop(error);
    }
    this.group = undefined;
    for (const { done } of group.waiting) done();
    this.afterFlush();
  }

  private stop(cause: unknown): TransientError {
    const error = new TransientError("The database has failed.", { cause });
    const waiting = this.group?.waiting ?? [];
    [this.group, this.isClosed, this.hasFailed] = [undefined, true, true];
    this.fail(explained(this.db.file ?? "The database", cause));
    if (this.db.isInTransaction) this.db.exec("rollback");
    for (const { failed } of waiting) failed?.(error);
    return error;
  }
}
