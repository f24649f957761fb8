// Reading and saving one unit. The queue and the transaction both go through here.
import type { Data } from "../core/input.js";
import { canReplay, type Adoption, type Settled, type UnitType, type Views } from "../core/unit.js";
import { logWrite, readLog } from "./log.js";
import { recordWrites, withoutRecords } from "./records.js";
import { sealOf, sealOfView } from "./seal.js";
import {
  checkpointPath,
  decodeState,
  encodeState,
  isOutdated,
  replayStartOf,
  rulesVersionOf,
  sequenceOf,
  statePath,
} from "./stateDocument.js";
import { CHUNK_BYTES, roughSizeOf } from "./storable.js";
import {
  eachDoc,
  replace,
  transientOnFailure,
  UnreadableState,
  type Doc,
  type Store,
  type Write,
} from "./store.js";
import { isIn, viewChanges, viewPath, viewWrites } from "./views.js";

/** A unit as it was read. `state` is undefined where none exists yet. */
export interface Loaded<State, Event> {
  readonly type: UnitType<State, Event>;
  readonly path: string;
  readonly doc: Doc | undefined;
  readonly state: State | undefined;
  /** The views of `state`, if they are known already. */
  readonly views?: Views;
  /** What `adopt` has left for the commit that upgrades the unit. */
  readonly adoption?: Omit<Adoption<State>, "state">;
}

/** Throws `UnreadableState` for a unit that is damaged, or that a newer release has saved. */
export function loaded<State, Event>(
  type: UnitType<State, Event>,
  path: string,
  doc: Doc | undefined,
): Loaded<State, Event> {
  const state = doc && decodeState(type.format, doc);
  if (doc && rulesVersionOf(doc) > type.rulesVersion) {
    throw new UnreadableState(
      `${doc.path} has rulesVersion ${rulesVersionOf(doc)}, and this release has ${type.rulesVersion}: upgrade Roundkeeper. It was left untouched.`,
      true,
    );
  }
  return { type, path, doc, state };
}

/** Completes a migration that needs the unit's stored documents and log. */
export async function adopted<State, Event>(
  store: Store,
  unit: Loaded<State, Event>,
): Promise<Loaded<State, Event>> {
  const { type, path, doc } = unit;
  if (!doc || !unit.state || !type.adopt || replayStartOf(doc).rulesVersion > type.adopt.rulesVersion)
    return unit;
  const documents: Record<string, Data> = {};
  for (const name of type.adopt.reads) {
    for await (const { id, data } of eachDoc(store, { collection: `${path}/${name}` }))
      documents[`${name}/${id}`] = data;
  }
  const entries: (readonly Event[])[] = [];
  for await (const { sequence, inputs } of readLog<Event>(store, path)) {
    if (sequence <= sequenceOf(doc)) entries.push(inputs);
  }
  if (entries.length < sequenceOf(doc))
    throw new UnreadableState(`${path} is missing an entry of its log. It was left untouched.`);
  const { state, ...adoption } = type.adopt.from(unit.state, { documents, inputs: entries.flat() });
  return { ...unit, state, adoption };
}

/** Writes the documents of an adoption, which may be too many for one commit, unless the unit has moved on. */
export async function commitAdopted<State, Event>(
  store: Store,
  { path, doc, adoption }: Loaded<State, Event>,
): Promise<void> {
  const documents = Object.entries(adoption?.documents ?? {});
  while (doc && documents.length > 0) {
    const { formatVersion } = doc.data;
    const writes: Write[] = [
      { op: "update", path: doc.path, data: { formatVersion }, ifVersion: doc.version },
    ];
    for (let bytes = 0, next; bytes < CHUNK_BYTES && (next = documents.pop()); bytes += roughSizeOf(next))
      writes.push({ op: "set", path: viewPath(path, next[0]), data: next[1] });
    await transientOnFailure(store.commit(writes));
  }
}

/** What one commit is to make of a unit. */
interface Update<State, Event> extends Settled<State> {
  /** Empty only if nothing changed, or for a change that the type's `catchUp` repeats. */
  readonly events: readonly Event[];
  readonly now: number;
  /** Whether the caller needs every view of the new state. */
  readonly needsAllViews?: boolean;
  /** Fields that lie beside the state's body, for the runtime. */
  readonly beside?: Data;
}

export interface Saved {
  /** The state's comes first. */
  readonly writes: readonly Write[];
  readonly sequence: number;
  /** The fields of the state document. */
  readonly stateFields: Data;
  /** What the old state projected and what the new one does: all of it, or else only what a small move touched. */
  readonly before: Views;
  readonly views: Views;
  readonly isPartial: boolean;
}

/** Rules that cannot replay a unit's log keep the state that they took over, for `audit` to start from. */
function replayStart<State, Event>({
  type,
  path,
  doc,
  state,
}: Loaded<State, Event>): {
  fields: Data;
  writes: Write[];
} {
  const { rulesVersion } = type;
  if (!doc || state === undefined) return { fields: { replayRules: rulesVersion }, writes: [] };
  const start = replayStartOf(doc);
  if (canReplay(type, start.rulesVersion)) {
    const fields = {
      replayRules: start.rulesVersion,
      ...(start.sequence > 0 && { replayAfter: start.sequence }),
    };
    return { fields, writes: [] };
  }
  const sequence = sequenceOf(doc);
  return {
    fields: { replayRules: rulesVersion, replayAfter: sequence },
    writes: [
      {
        op: "set",
        path: checkpointPath(path, sequence),
        data: encodeState(type.format, withoutRecords(type.format, state)),
      },
    ],
  };
}

/**
 * The writes that save a unit: the state, on condition that it is still as it was read, the views that changed,
 * and a log entry. Saving an outdated unit upgrades it: all of its current views are written anew.
 */
export function saveUnit<State, Event>(unit: Loaded<State, Event>, update: Update<State, Event>): Saved {
  const { type, path, doc } = unit;
  const { state, events, now } = update;
  const isUpgrade = isOutdated(type, doc);
  const isOver = isUpgrade && unit.state !== undefined && type.inPlay?.(unit.state) === false;

  const finished = { ...update.views };
  const hasFinished = Object.keys(finished).length > 0;
  const isPlain = unit.state !== undefined && !isUpgrade && !hasFinished && !update.needsAllViews;
  const touched = isPlain ? type.touched?.(unit.state, state) : undefined;
  const before = touched?.before ?? unit.views ?? (unit.state === undefined ? {} : type.views(unit.state));
  const views = touched?.after ?? (state === unit.state ? before : type.views(state));
  const changes = viewChanges(
    type,
    before,
    hasFinished ? Object.assign(finished, views) : views,
    (key) => isUpgrade && !(isOver && key in before && isIn(type.history, key)),
  );
  for (const key of type.retracted?.(state) ?? []) {
    if (key in before) changes.set(key, null);
    else changes.delete(key);
  }

  const isLogged = events.length > 0 || isUpgrade;
  const sequence = sequenceOf(doc) + (isLogged ? 1 : 0);
  const { rulesVersion } = type;
  const encoded = encodeState(type.format, state, withoutRecords(type.format, state));
  const start = replayStart(unit);
  const seals = [...changes]
    .filter(([key]) => isIn(type.history, key))
    .map(([key, data]) => [key, data && sealOfView(data)] as const);
  const stateFields = {
    seal: sealOf(encoded.body),
    sequence,
    rulesVersion,
    // An import into the emulators resets a document's own times.
    createdAt: doc ? (doc.data.createdAt ?? null) : new Date(now),
    ...encoded,
    ...start.fields,
    ...type.indexed?.(state),
    ...update.beside,
  };
  const entry = { sequence, at: now, rulesVersion, inputs: events, seals: Object.fromEntries(seals) };
  return {
    writes: [
      replace(statePath(path), doc, stateFields),
      ...start.writes,
      ...recordWrites(unit, state, sequence),
      ...viewWrites(type, path, before, changes),
      ...(isLogged ? [logWrite(path, entry)] : []),
    ],
    sequence,
    stateFields,
    before,
    views,
    isPartial: touched !== undefined,
  };
}
