import type { AnyGame } from "../core/referee.js";
import type { Env } from "./env.js";
import { Batch, type BatchOptions } from "./queue/batch.js";
import { batchWrites } from "./queue/batchWrites.js";
import { readInbox, type Inbox } from "./queue/inbox.js";
import { Conflict, getDoc, parentOf } from "./store.js";
import { isPermanent, TransientError, reach } from "./transaction.js";

/**
 * Every handler in a burst reads the first page, so it is tiny. Whoever commits it goes on with full pages,
 * while the others wait for their receipts.
 */
const FIRST_PAGE = 2;
const FULL_PAGE = 200;
const MAX_WAITS = 12;
/** Far more than any backlog needs. A timer that never stops falling due ends here. */
const MAX_STEPS = 1000;

/** Commits one batch. Returns whether more is waiting. */
async function step<State>(
  env: Env,
  game: AnyGame<State>,
  inbox: Inbox<State>,
  options: BatchOptions,
): Promise<boolean> {
  const batch = new Batch(env, game, inbox, options);
  if (batch.taken > 0 || (inbox.bookkeeping.busyUntil > 0 && !batch.unfinished)) {
    await reach(env.store.commit(batchWrites(game, inbox, batch)));
  }
  return batch.unfinished;
}

/** Takes one input alone, and marks it failed if it can never be committed. */
async function stepSingly<State>(env: Env, game: AnyGame<State>, inbox: Inbox<State>): Promise<boolean> {
  try {
    return await step(env, game, inbox, { size: 1 });
  } catch (error) {
    if (!isPermanent(error)) throw error;
    return step(env, game, inbox, { size: 1, doomed: error });
  }
}

/**
 * Applies everything that is pending for one unit, oldest first. Safe to call at any time and any number of
 * times at once. With `ownAction` it may stop early, once another handler has settled that action.
 */
export async function drain<State>(
  env: Env,
  game: AnyGame<State>,
  path: string,
  ownAction?: string,
): Promise<void> {
  let leading = false;
  let singly = false;
  for (let steps = 0, waits = 0; steps < MAX_STEPS; steps++) {
    const inbox: Inbox<State> = await readInbox(env.store, game, path, leading ? FULL_PAGE : FIRST_PAGE);
    const isBusy = inbox.bookkeeping.busyUntil > inbox.now;
    try {
      if (leading || !isBusy) {
        const more = await (singly
          ? stepSingly(env, game, inbox)
          : step(env, game, inbox, { size: 2 * FULL_PAGE }));
        if (!more) return;
        leading = true;
        waits = 0;
        continue;
      }
    } catch (error) {
      if (isPermanent(error) && !singly) {
        singly = true;
        continue;
      }
      if (!(error instanceof Conflict)) throw error;
    }
    if (++waits > MAX_WAITS) throw new TransientError(`${path} is too busy`);
    // A leader, or a handler with no crowd behind it, tries again soon. The crowd only needs to see its receipts.
    const inCrowd = !leading && (inbox.truncated || isBusy);
    await (inCrowd ? env.pause(100, Math.min(1000 * waits, 3000)) : env.pause(10, 40 * waits));
    if (!leading && ownAction && (await getDoc(env.store, ownAction))?.data.status !== "pending") return;
  }
  env.log("warn", "drain-unfinished", { path });
}

/** Drains the unit that an action was written to. */
export function drainFor<State>(env: Env, game: AnyGame<State>, actionPath: string): Promise<void> {
  return drain(env, game, parentOf(actionPath), actionPath);
}
