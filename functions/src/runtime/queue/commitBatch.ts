import { millisecondsInDay, millisecondsInHour } from "date-fns/constants";
import { isHostless } from "../../core/contract.js";

import type { Data, Input } from "../../core/input.js";
import type { AnyGame } from "../../core/referee.js";
import { messageWrite, receiptWrite } from "../actions.js";
import { deleteUnit } from "../deletion.js";
import type { Env } from "../env.js";
import { erasureWrites, redactInputs } from "../erasure.js";
import { withoutRecords } from "../records.js";
import { sequenceOf, statePath } from "../stateDocument.js";
import { transientOnFailure, type Write } from "../store.js";
import { commitAdopted, saveUnit, type Loaded } from "../storedUnit.js";
import type { Batch } from "./batch.js";
import type { Bookkeeping } from "./bookkeeping.js";
import { signature, type Inbox } from "./inbox.js";
import { withSharedDocuments, writesSharedDocuments } from "./sharedDocuments.js";
import type { Message } from "../../core/unit.js";

const BUSY_MS = 3000;
/** The sweep stops looking for a host's lost write this long after a game's last input. */
const POLL_IN_PLAY_MS = 7 * millisecondsInDay;
const POLL_FINISHED_MS = millisecondsInHour;
/** A larger state is not kept in the instance, which bounds the cache. */
const LARGEST_CACHED_BODY = 300_000;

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

/** What the sweep asks for: the next deadline, and until when it must poll: for a host's writes, or for a mended halt. */
function sweepFields<State>(
  game: AnyGame<State>,
  state: State,
  { dueAt, halted }: Batch<State>,
  now: number,
): Data {
  const isPolled = (game.fields && !game.fields.unsettled) || (halted && isHostless(game.contract));
  const pollMs = game.inPlay?.(state) === false ? POLL_FINISHED_MS : POLL_IN_PLAY_MS;
  return {
    collection: game.contract.collection,
    dueAt: dueAt === undefined ? null : new Date(dueAt),
    sweepUntil: isPolled ? new Date(now + pollMs) : null,
  };
}

function messageWrites(path: string, sequence: number, messages: readonly Message[], now: number): Write[] {
  return messages.map((message, i) => messageWrite(message, [...path.split("/"), sequence, i], now));
}

/**
 * One commit: the state, the views that changed, each action's receipt, messages and a log entry. Returns
 * the unit as it now stands, if it can be cached.
 */
export async function commitBatch<State>(
  env: Env,
  game: AnyGame<State>,
  inbox: Inbox<State>,
  batch: Batch<State>,
): Promise<Loaded<State, Input> | undefined> {
  const { unit, now } = inbox;
  const { state, deletion } = batch;
  const commit = (writes: readonly Write[]): Promise<readonly string[] | void> =>
    transientOnFailure(env.store.commit(writes));
  const logged = redactInputs(batch.applied, batch.erasures);
  const receipts = [...batch.verdicts].flatMap(([{ kind, doc }, verdict]) => {
    const payload = verdict.ok || !game.holdsPersonalData ? batch.keptPayloads.get(doc.id) : null;
    const kept = logged.receipts.get(doc.id) ?? (payload === undefined ? {} : { payload });
    return kind === "action" ? [receiptWrite(doc, verdict, now, kept)] : [];
  });
  if (state === undefined) return void (await commit(receipts));
  if (deletion) {
    const rest = await deleteUnit(env.store, unit, deletion.action.path, deletion.units);
    const farewells = messageWrites(unit.path, sequenceOf(unit.doc) + 1, deletion.messages ?? [], now);
    return void (await commit([...rest, ...receipts, ...farewells]));
  }

  await commitAdopted(env.store, unit);
  // Saved even when every input was refused: its precondition proves that they were judged on the latest state.
  const beside = { ...sweepFields(game, state, batch, now), queue: bookkeepingAfter(inbox, batch) };
  const saved = saveUnit(unit, {
    state,
    views: batch.finalViews,
    events: logged.inputs,
    now,
    beside,
    needsAllViews: writesSharedDocuments(inbox, batch),
  });
  const versions = await commit([
    ...withSharedDocuments(game, inbox, batch as Batch<State> & { state: State }, saved),
    ...receipts,
    ...messageWrites(unit.path, saved.sequence, [...(unit.adoption?.messages ?? []), ...batch.messages], now),
    ...(await transientOnFailure(erasureWrites(env.store, unit.path, batch.erasures))),
  ]);

  const [data, version] = [saved.stateFields, versions?.[0]];
  if (version === undefined || String(data.body).length > LARGEST_CACHED_BODY) return undefined;
  const doc = { path: statePath(unit.path), id: "current", data, version, createdAt: now, updatedAt: now };
  const stored = withoutRecords(game.format, state);
  return {
    type: unit.type,
    path: unit.path,
    doc,
    state: stored,
    views: stored === state && !saved.isPartial ? saved.views : undefined,
  };
}
