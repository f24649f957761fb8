import { collectionOf, lastId, type Change } from "../../functions/src/runtime/index.js";
import type { Journal } from "./journal.js";

const OWED = "scrub-owed";
/** Whoever sends one of these is answered only when the bytes have gone. */
const ASKS_FOR_IT: readonly unknown[] = ["delete", "erase"];
/** Strangers can join a study and erase themselves. So after a burst of 5 seconds, scrubs get 2% of the time. */
const BURST_MS = 5_000;
const SHARE = 0.02;

/**
 * Takes what was erased or deleted out of the files. `secure_delete` is not enough for that: SQLite leaves copies
 * of rows behind when it moves them between pages. So the file is rewritten, and the log is emptied.
 */
export class Scrubber {
  onScrubbed?: () => void;
  private isOwed: boolean;
  private paidOffAt = 0;

  constructor(private readonly journal: Journal) {
    this.isOwed = journal.setting(OWED) === 1;
  }

  /** Noted in the commit that deletes, so that a kill cannot lose it. */
  owe(): void {
    if (!this.isOwed) this.journal.set(OWED, 1);
    this.isOwed = true;
  }

  notice({ path, before, after }: Change): void {
    const isErased = after?.data.erased === true && before?.data.erased !== true;
    if (isErased || (!after && lastId(collectionOf(path)) === "state")) this.owe();
  }

  afterFlush(changes: readonly Change[]): void {
    if (!this.isOwed) return;
    if (
      changes.some(({ after }) => after?.data.status === "applied" && ASKS_FOR_IT.includes(after.data.type))
    )
      this.scrubIfAffordable();
  }

  scrubIfAffordable(): void {
    if (this.paidOffAt - performance.now() < BURST_MS / SHARE) this.scrub();
  }

  /** False if a reader has kept it from finishing. */
  scrub(): boolean {
    // A vacuum cannot run inside a transaction.
    if (this.isOwed) this.journal.flush();
    if (!this.isOwed) return true;
    const { db } = this.journal;
    const start = performance.now();
    try {
      this.journal.guarded(() => {
        const emptiesLog = (): boolean => db.row("pragma wal_checkpoint(truncate)")?.[0] === 0;
        // A reader, such as a backup, holds the log. A vacuum would then only make that longer.
        if (!emptiesLog()) return;
        db.exec("vacuum");
        if (!emptiesLog()) return;
        this.journal.set(OWED, 0);
        this.isOwed = false;
        this.onScrubbed?.();
      });
    } catch {
      // The journal has stopped the server, and the next start scrubs.
    }
    this.paidOffAt = Math.max(this.paidOffAt, start) + (performance.now() - start) / SHARE;
    return !this.isOwed;
  }
}
