import { addDays } from "date-fns/addDays";
import { addHours } from "date-fns/addHours";
import type { AnyGame } from "../../core/referee.js";
import { messageWrite, receiptWrite } from "../actions.js";
import { logWrite } from "../log.js";
import { encodeCheckedState, sequenceOf, statePath } from "../stateDocument.js";
import { replace, type Write } from "../store.js";
import type { Batch } from "./batch.js";
import { batchViewWrites } from "./batchViews.js";
import type { Bookkeeping } from "./bookkeeping.js";
import { signature, type Inbox } from "./inbox.js";

const BUSY_MS = 3000;
/** The sweep stops visiting a game this long after its last input, or after its deadline if it has one. */
const SWEEP_DAYS_IN_PLAY = 7;
const SWEEP_HOURS_FINISHED = 1;

function bookkeepingAfter<State>(inbox: Inbox<State>, batch: Batch<State>): Bookkeeping {
  const waiting = inbox.pending.flatMap((item) =>
    item.kind === "fields" && !batch.verdicts.has(item)
      ? [{ id: item.doc.id, values: signature(item.values), at: item.at }]
      : [],
  );
  return {
    rate: batch.rate,
    halted: batch.halted,
    busyUntil: batch.unfinished ? inbox.now + BUSY_MS : 0,
    waiting,
  };
}

function sweepUntil<State>(game: AnyGame<State>, state: State, now: number): Date {
  if (!game.inPlay(state)) return addHours(now, SWEEP_HOURS_FINISHED);
  return addDays(Math.max(now, game.timer?.dueAt(state) ?? now), SWEEP_DAYS_IN_PLAY);
}

/** One atomic step: the state, the views that changed, each action's receipt, messages and a log entry. */
export function batchWrites<State>(game: AnyGame<State>, inbox: Inbox<State>, batch: Batch<State>): Write[] {
  const { path, now } = inbox;
  const { state, applied } = batch;
  const receipts = [...batch.verdicts].flatMap(([{ kind, doc }, verdict]) =>
    kind === "action" ? [receiptWrite(doc, verdict, now)] : [],
  );
  if (state === undefined) return receipts;

  const sequence = sequenceOf(inbox.stateDoc) + (applied.length > 0 ? 1 : 0);
  return [
    // Written even when every input was refused: its precondition proves that they were judged on the latest state.
    replace(statePath(path), inbox.stateDoc, {
      ...encodeCheckedState(game.format, state),
      sequence,
      collection: game.contract.collection,
      sweepUntil: sweepUntil(game, state, now),
      queue: bookkeepingAfter(inbox, batch),
    }),
    ...batchViewWrites(game, inbox, batch),
    ...receipts,
    ...batch.messages.map((message, i) => messageWrite(message, [...path.split("/"), sequence, i], now)),
    ...(applied.length > 0
      ? [logWrite(path, { sequence, at: now, rulesVersion: game.rulesVersion, inputs: applied })]
      : []),
  ];
}
