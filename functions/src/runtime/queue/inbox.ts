import { isSame } from "../../core/difference.js";
import type { Fields } from "../../core/game.js";
import type { Data } from "../../core/input.js";
import { LIMITS } from "../../core/limits.js";
import type { Query } from "../../core/query.js";
import type { AnyGame } from "../../core/referee.js";
import { pendingActions, timeOf } from "../actions.js";
import { decodeState, statePath } from "../stateDocument.js";
import type { Doc, Reading, Store } from "../store.js";
import { bookkeepingOf, type Bookkeeping } from "./bookkeeping.js";

/** Firestore's limit on the values of a `not-in` filter. */
const NOT_IN_VALUES = 10;

export type Pending =
  | { readonly kind: "action"; readonly doc: Doc; readonly at: number }
  | { readonly kind: "fields"; readonly doc: Doc; readonly at: number; readonly values: Data };

/** A unit and all that waits for it, as one step sees them. */
export interface Inbox<State> {
  readonly path: string;
  readonly stateDoc: Doc | undefined;
  readonly state: State | undefined;
  readonly bookkeeping: Bookkeeping;
  readonly fieldDocs: readonly Doc[];
  /** Oldest first. */
  readonly pending: readonly Pending[];
  /** Nothing written up to this time is missing from `pending`. What is later must wait for the next read. */
  readonly horizon: number;
  readonly now: number;
  /** Whether more actions may lie behind the page that was read. */
  readonly truncated: boolean;
}

/** The input fields of a document, with a missing one as null. */
export function valuesOf(names: readonly string[], data: Data): Data {
  return Object.fromEntries(names.map((name) => [name, data[name] ?? null]));
}

/** Enough of a change to know it again. */
export const signature = (values: Data): string => JSON.stringify(values).slice(0, 200);

function fieldChanges<State>(
  fields: Fields<State>,
  state: State,
  docs: readonly Doc[],
  books: Bookkeeping,
): Pending[] {
  return docs.flatMap((doc): Pending[] => {
    const values = valuesOf(fields.names, doc.data);
    if (isSame(values, fields.settled(state, doc.id))) return [];
    const waited = books.waiting.find(
      (change) => change.id === doc.id && change.values === signature(values),
    );
    return [{ kind: "fields", doc, values, at: waited?.at ?? doc.updatedAt }];
  });
}

/** Players who are over their rate. Their backlog is set aside, so that it holds up nobody else. */
function flooders<State>(game: AnyGame<State>, state: State | undefined, books: Bookkeeping): string[] {
  return books.rate.senders
    .filter(({ uid, count }) => count >= LIMITS.playerActionsPerWindow && !(state && game.isHost(state, uid)))
    .map(({ uid }) => uid)
    .slice(0, NOT_IN_VALUES);
}

export function pendingActionsExcept(path: string, uids: readonly string[]): Query {
  const query = pendingActions(path);
  return { ...query, where: [...(query.where ?? []), ["uid", "not-in", uids]] };
}

/** Reads in parallel; each answer's read time says how far it can be trusted. */
export async function readInbox<State>(
  store: Store,
  game: AnyGame<State>,
  path: string,
  limit: number,
): Promise<Inbox<State>> {
  const { fields } = game;
  const [unit, page, collection] = await Promise.all([
    store.get(fields && !fields.collection ? [statePath(path), path] : [statePath(path)]),
    store.query({ ...pendingActions(path), limit }),
    fields?.collection ? store.query({ collection: `${path}/${fields.collection}` }) : undefined,
  ]);
  const [stateDoc, ownDoc] = unit.docs;
  const state = stateDoc && decodeState(game.format, stateDoc);
  const bookkeeping = bookkeepingOf(stateDoc);
  const fieldDocs = collection?.docs ?? (ownDoc ? [ownDoc] : []);

  const truncated = page.docs.length === limit;
  const setAside = truncated ? flooders(game, state, bookkeeping) : [];
  const others: Reading<Doc> =
    setAside.length > 0 ? await store.query({ ...pendingActionsExcept(path, setAside), limit }) : page;
  const actions = new Map([...page.docs, ...others.docs].map((doc) => [doc.id, doc]));

  const now = Math.min(unit.readAt, page.readAt, collection?.readAt ?? Infinity);
  const pending = [
    ...[...actions.values()].map((doc): Pending => ({ kind: "action", doc, at: timeOf(doc) })),
    ...(fields && state ? fieldChanges(fields, state, fieldDocs, bookkeeping) : []),
  ].sort((a, b) => a.at - b.at);
  const horizon = others.docs.length === limit ? Math.min(now, Math.max(...others.docs.map(timeOf))) : now;
  return { path, stateDoc, state, bookkeeping, fieldDocs, pending, horizon, now: Math.floor(now), truncated };
}
