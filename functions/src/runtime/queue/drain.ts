import type { Input } from "../../core/input.js";
import type { AnyGame } from "../../core/referee.js";
import type { Env } from "../env.js";
import { isOutdated } from "../stateDocument.js";
import { Conflict, getDoc, isPermanent, parentOf, UnreadableState } from "../store.js";
import type { Loaded } from "../storedUnit.js";
import { turnAway } from "../unreadable.js";
import { runBatch, type Batch, type BatchOptions } from "./batch.js";
import { commitBatch } from "./commitBatch.js";
import { FIRST_PAGE, FULL_PAGE, readInbox, readPage, type Inbox } from "./inbox.js";

const MAX_WAITS = 12;
/** Far more than any backlog needs. A timer that never stops falling due ends here. */
const MAX_PASSES = 1000;

/** Why a unit is drained. With none of these, nothing is assumed and everything is read. */
export interface Cause {
  /** The path of an action that was created. Its handler may stop once another has settled it. */
  readonly action?: string;
  /** The path of a document in which a host wrote fields. */
  readonly fields?: string;
  /** The deadline that an alarm was set for. */
  readonly alarm?: number;
}

/**
 * How a pass over the queue ended: `done` with nothing left, `more` with a backlog left, `stale` on a cached state that must be
 * read again, `conflict` beaten by another handler, or `crowded` leaving a backlog to another handler.
 */
type Progress = "done" | "more" | "stale" | "conflict" | "crowded";

/** One handler's attempt to empty a unit's queue. In a burst one handler comes to lead, and the rest wait. */
class Drain<State> {
  private isLeader: boolean;
  /** After a commit that can never succeed, inputs are taken one at a time to find the one at fault. */
  private oneByOne = false;
  private isFirstPass = true;
  private waits = 0;

  constructor(
    private readonly env: Env,
    private readonly game: AnyGame<State>,
    private readonly path: string,
    private readonly cause: Cause,
  ) {
    this.isLeader = env.worksAlone ?? false;
  }

  async run(): Promise<void> {
    for (let passes = 0; passes < MAX_PASSES; passes++) {
      const progress = await this.pass();
      if (progress === "done") return;
      if (progress === "more") [this.isLeader, this.waits] = [true, 0];
      else if (progress !== "stale" && (await this.waitForOthers(progress))) return;
    }
    this.env.log("warn", "drain-unfinished", { path: this.path });
  }

  private async pass(): Promise<Progress> {
    const { env, game, path, cause } = this;
    const pageSize = this.isLeader ? FULL_PAGE : FIRST_PAGE;
    const page = readPage(env.store, path, pageSize);
    if (cause.action && (this.isFirstPass || !this.isLeader)) {
      // The page alone tells most handlers of a burst that there is nothing for them to do.
      const { docs, truncated } = await page;
      if (docs.length === 0) return "done";
      const isBehind = truncated && !docs.some((doc) => doc.path === cause.action);
      if (isBehind && !this.isLeader && this.waits === 0) return "crowded";
    }
    const cached = this.takeCached();
    // A conflict may come from a field document that was left unread, so only the first pass reads so little.
    const written = this.isFirstPass ? cause.fields : undefined;
    const inbox = await readInbox(env.store, game, { path, page, pageSize, cached, written });
    this.isFirstPass = false;
    if (!this.isLeader && inbox.bookkeeping.busyUntil > inbox.now) return "crowded";
    try {
      return await this.settle(inbox, cached !== undefined);
    } catch (error) {
      if (error instanceof Conflict) return cached ? "stale" : "conflict";
      if (!isPermanent(error) || this.oneByOne) throw error;
      this.oneByOne = true;
      return "stale";
    }
  }

  /**
   * The cached state, if it is safe to use. It may be out of date, and only a commit's precondition would show that.
   * An action always leads to a commit, so only its handler uses the cache; the sweep or an alarm may find nothing to
   * write. The entry is removed, and a commit that succeeds puts the new state there.
   */
  private takeCached(): Loaded<State, Input> | undefined {
    if (!this.cause.action) return undefined;
    const cached = this.env.cache?.get(this.path) as Loaded<State, Input> | undefined;
    this.env.cache?.delete(this.path);
    return cached;
  }

  private async settle(inbox: Inbox<State>, isCached: boolean): Promise<Progress> {
    if (!this.oneByOne) return this.commit(inbox, { size: 2 * FULL_PAGE, mayResume: true }, isCached);
    try {
      return await this.commit(inbox, { size: 1 }, isCached);
    } catch (cause) {
      if (!isPermanent(cause)) throw cause;
      return this.commit(inbox, { size: 1, failure: { cause } }, isCached);
    }
  }

  private async commit(inbox: Inbox<State>, options: BatchOptions, isCached: boolean): Promise<Progress> {
    const { env, game, path } = this;
    const batch = await runBatch(env, game, inbox, options);
    const endsBacklog = inbox.bookkeeping.busyUntil > 0 && !batch.unfinished;
    const isStillHalted =
      batch.halted && inbox.bookkeeping.halted && batch.verdicts.size + batch.applied.length === 0;
    if ((batch.taken > 0 && !isStillHalted) || endsBacklog || isOutdated(inbox.unit.type, inbox.unit.doc)) {
      const saved = await this.save(batch);
      if (saved) env.cache?.set(path, saved);
    } else if (isCached) return "stale";
    if (!batch.deletion) this.setAlarm(inbox, batch.dueAt);
    return batch.unfinished ? "more" : "done";
  }

  /** A batch that loses was judged on an old or half-deleted game, so a crash in it is no fault of the rules. */
  private async save(batch: Batch<State>): Promise<Loaded<State, Input> | undefined> {
    const { env, game } = this;
    let hasLost = false;
    try {
      return await commitBatch(env, game, batch.inbox, batch);
    } catch (error) {
      hasLost = error instanceof Conflict;
      throw error;
    } finally {
      if (!hasLost) for (const crash of batch.crashes) env.log("error", "input-failed", crash);
    }
  }

  /** Whoever makes a deadline sees to it. The sweep and an alarm that rang early see to one that they find. */
  private setAlarm({ unit }: Inbox<State>, dueAt: number | undefined): void {
    const { env, game, path, cause } = this;
    if (dueAt === undefined) return;
    const isNew = dueAt !== (unit.doc?.data.dueAt as Date | null | undefined)?.getTime();
    const isSweep = Object.keys(cause).length === 0;
    if (!isNew && !isSweep && dueAt !== cause.alarm) return;
    env.alarm?.(path, dueAt, (later) => drain(later, game, path, { alarm: dueAt }));
  }

  /** True if this handler may stop. It looks before it sleeps, since a later burst may be what crowds it. */
  private async waitForOthers(progress: "conflict" | "crowded"): Promise<boolean> {
    const { env } = this;
    if (progress === "crowded" && this.waits === 0 && (await this.isSettled())) return true;
    if (++this.waits > MAX_WAITS) {
      // To throw would make Pub/Sub slow the deliveries of every game. The leader or the sweep takes what is left.
      env.log("warn", "left-to-sweep", { path: this.path });
      return true;
    }
    if (progress === "conflict") await env.pause(10, 40 * this.waits);
    else await env.pause(100 * this.waits, Math.min(600 * this.waits, 3000));
    return this.isSettled();
  }

  /** Whether another handler has settled this one's action. */
  private async isSettled(): Promise<boolean> {
    const { action } = this.cause;
    return !this.isLeader && !!action && (await getDoc(this.env.store, action))?.data.status !== "pending";
  }
}

/** Applies all that is pending for one unit, oldest first. Safe at any time, and any number of times at once. */
export async function drain<State>(
  env: Env,
  game: AnyGame<State>,
  path: string,
  cause: Cause = {},
): Promise<void> {
  try {
    await new Drain(env, game, path, cause).run();
  } catch (error) {
    if (error instanceof UnreadableState) await turnAway(env, game, path, error, cause.fields);
    throw error;
  }
}

/** Drains the unit that an action was written to. */
export function drainFor<State>(env: Env, game: AnyGame<State>, actionPath: string): Promise<void> {
  return drain(env, game, parentOf(actionPath), { action: actionPath });
}
