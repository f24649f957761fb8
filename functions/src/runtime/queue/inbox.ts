import { isSame } from "../../core/difference.js";
import { holdsFields, type Fields } from "../../core/game.js";
import type { Data, Input } from "../../core/input.js";
import { LIMITS } from "../../core/limits.js";
import type { Query } from "../../core/query.js";
import { unitOf, type AnyGame } from "../../core/referee.js";
import { pendingActions, timeOf } from "../actions.js";
import { statePath } from "../stateDocument.js";
import type { Doc, Snapshot, Store } from "../store.js";
import { adopted, loaded, type Loaded } from "../storedUnit.js";
import { viewPath } from "../views.js";
import { bookkeepingOf, type Bookkeeping } from "./bookkeeping.js";

/** Firestore's limit on the values of a `not-in` filter. */
const NOT_IN_VALUES = 10;

/** Every handler in a burst reads the first page, so it is tiny. Whoever commits it goes on with full pages. */
export const FIRST_PAGE = 2;
export const FULL_PAGE = 200;

export type Pending =
  | { readonly kind: "action"; readonly doc: Doc; readonly at: number }
  | { readonly kind: "fields"; readonly doc: Doc; readonly at: number; readonly values: Data };

/** The oldest pending actions. */
export interface Page extends Snapshot<Doc> {
  /** Whether more may lie behind them. */
  readonly truncated: boolean;
}

/** A unit and all that waits for it, as one commit sees them. */
export interface Inbox<State> {
  readonly unit: Loaded<State, Input>;
  readonly bookkeeping: Bookkeeping;
  /** The documents in which a host writes fields. */
  readonly fieldDocs: readonly Doc[];
  /** Oldest first. */
  readonly pending: readonly Pending[];
  /** Nothing written up to this time is missing from `pending`. What is later must wait for the next read. */
  readonly horizon: number;
  readonly now: number;
  /** Whether more actions may lie behind the page that was read. */
  readonly truncated: boolean;
}

export function pendingActionsExcept(path: string, uids: readonly string[]): Query {
  const query = pendingActions(path);
  return uids.length === 0 ? query : { ...query, where: [...(query.where ?? []), ["uid", "not-in", uids]] };
}

export async function readPage(
  store: Store,
  path: string,
  limit: number,
  setAside: readonly string[] = [],
): Promise<Page> {
  const maxBytes = limit > FIRST_PAGE ? LIMITS.pageBytes : undefined;
  const page = await store.query({ ...pendingActionsExcept(path, setAside), limit, maxBytes });
  return { ...page, truncated: page.cutShort === true || page.docs.length === limit };
}

/** Enough of a change to know it again. */
export const signature = (values: Data): string => JSON.stringify(values).slice(0, 200);

function fieldChanges<State>(
  fields: Fields<State>,
  state: State,
  docs: readonly Doc[],
  { waiting }: Bookkeeping,
): Pending[] {
  return docs.flatMap((doc): Pending[] => {
    const values = Object.fromEntries(fields.names.map((name) => [name, doc.data[name] ?? null]));
    if (isSame(values, fields.settled(state, doc.id))) return [];
    const waited = waiting.find((change) => change.id === doc.id && change.values === signature(values));
    return [{ kind: "fields", doc, values, at: waited?.at ?? doc.updatedAt }];
  });
}

/** Players who are over their rate. Their backlog is set aside, so that it holds up nobody else. */
function flooders<State>(game: AnyGame<State>, state: State | undefined, { rate }: Bookkeeping): string[] {
  return rate.senders
    .filter(({ uid, count }) => count >= LIMITS.playerActionsPerWindow && !(state && game.isHost(state, uid)))
    .map(({ uid }) => uid)
    .slice(0, NOT_IN_VALUES);
}

interface UnitSnapshot<State> {
  readonly unit: Loaded<State, Input>;
  readonly fieldDocs: readonly Doc[];
  readonly readAt: number;
}

async function readUnit<State>(
  store: Store,
  game: AnyGame<State>,
  path: string,
): Promise<UnitSnapshot<State>> {
  const { fields } = game;
  const [own, collection] = await Promise.all([
    store.get(fields && !fields.collection ? [statePath(path), path] : [statePath(path)]),
    fields?.collection ? store.query({ collection: `${path}/${fields.collection}` }) : undefined,
  ]);
  const [stateDoc, ownDoc] = own.docs;
  return {
    unit: await adopted(store, loaded(unitOf(game), path, stateDoc)),
    fieldDocs: collection?.docs ?? (ownDoc ? [ownDoc] : []),
    readAt: Math.min(own.readAt, collection?.readAt ?? Infinity),
  };
}

/** The paths of the field documents that the state projects, such as the open round's. */
function fieldDocumentsOf<State>(
  game: AnyGame<State>,
  { path, state, views }: Loaded<State, Input>,
): string[] {
  const { fields } = game;
  if (!fields || state === undefined) return [];
  if (!fields.collection) return [path];
  const keys = Object.keys(views ?? game.views(state)).filter((key) => holdsFields(fields, key));
  return keys.map((key) => viewPath(path, key));
}

/** With the state at hand, only the field documents that are in use, or that have just been written, are read. */
async function readFieldsOf<State>(
  store: Store,
  game: AnyGame<State>,
  unit: Loaded<State, Input>,
  written?: string,
): Promise<UnitSnapshot<State>> {
  const paths = new Set([...fieldDocumentsOf(game, unit), ...(written ? [written] : [])]);
  const { docs, readAt } = await store.get([...paths]);
  return { unit, fieldDocs: docs.filter((doc) => doc !== undefined), readAt };
}

/** A host nearly always writes in the one document that is in use, and one request then reads all that matters. */
async function readUnitWith<State>(
  store: Store,
  game: AnyGame<State>,
  path: string,
  written: string,
): Promise<UnitSnapshot<State>> {
  const { docs, readAt } = await store.get([statePath(path), written]);
  const stored = await adopted(store, loaded(unitOf(game), path, docs[0]));
  const unit = { ...stored, views: stored.state === undefined ? {} : game.views(stored.state) };
  if (fieldDocumentsOf(game, unit).some((inUse) => inUse !== written)) {
    return { ...(await readFieldsOf(store, game, unit, written)), readAt };
  }
  return { unit, fieldDocs: docs[1] ? [docs[1]] : [], readAt };
}

function readFor<State>(
  store: Store,
  game: AnyGame<State>,
  request: InboxRequest<State>,
): Promise<UnitSnapshot<State>> {
  const { path, cached, written } = request;
  if (cached) return readFieldsOf(store, game, cached);
  return written ? readUnitWith(store, game, path, written) : readUnit(store, game, path);
}

export interface InboxRequest<State> {
  readonly path: string;
  readonly page: Page | Promise<Page>;
  readonly pageSize: number;
  /** The unit as this instance saved it last. */
  readonly cached?: Loaded<State, Input>;
  /** The field document whose write woke the handler. Given it, the others are read only if they are in use. */
  readonly written?: string;
}

/** Each answer's read time says how far it can be trusted. */
export async function readInbox<State>(
  store: Store,
  game: AnyGame<State>,
  request: InboxRequest<State>,
): Promise<Inbox<State>> {
  const { path } = request;
  const [page, { unit, fieldDocs, readAt }] = await Promise.all([
    request.page,
    readFor(store, game, request),
  ]);
  const { state } = unit;
  const bookkeeping = bookkeepingOf(unit.doc);

  const setAside = page.truncated ? flooders(game, state, bookkeeping) : [];
  const others = setAside.length > 0 ? await readPage(store, path, request.pageSize, setAside) : page;
  const actions = new Map([...page.docs, ...others.docs].map((doc) => [doc.id, doc]));

  const now = Math.min(readAt, page.readAt);
  const pending = [
    ...[...actions.values()].map((doc): Pending => ({ kind: "action", doc, at: timeOf(doc) })),
    ...(game.fields && state ? fieldChanges(game.fields, state, fieldDocs, bookkeeping) : []),
  ].sort((a, b) => a.at - b.at);
  const horizon = others.truncated ? Math.min(now, Math.max(...others.docs.map(timeOf))) : now;
  return { unit, bookkeeping, fieldDocs, pending, horizon, now: Math.floor(now), truncated: page.truncated };
}
