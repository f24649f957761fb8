// Reading and saving one unit. The queue and the transaction both go through here.
import type { Data } from "../core/input.js";
import { canReplay, type Settled, type UnitType, type Views } from "../core/unit.js";
import { logWrite, readLog } from "./log.js";
import { recordWrites, withoutRecords } from "./records.js";
import { sealOf, sealOfView } from "./seal.js";
import {
  checkpointPath,
  decodeState,
  encodeState,
  replayStartOf,
  rulesVersionOf,
  sequenceOf,
  statePath,
} from "./stateDocument.js";
import { allDocs, replace, UnreadableState, type Doc, type Store, type Write } from "./store.js";
import { isIn, viewChanges, viewWrites } from "./views.js";

/** A unit as it was read. `state` is undefined where none exists yet. */
export interface Loaded<State, Event> {
  readonly type: UnitType<State, Event>;
  readonly path: string;
  readonly doc: Doc | undefined;
  readonly state: State | undefined;
  /** The views of `state`, if they are known already. */
  readonly views?: Views;
  /** History views that `adopt` filled in, which the next save writes. */
  readonly backfill?: Views;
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
    );
  }
  return { type, path, doc, state };
}

/** Completes a migration that needs the unit's stored views and log. */
export async function adopted<State, Event>(
  store: Store,
  unit: Loaded<State, Event>,
): Promise<Loaded<State, Event>> {
  const { type, path, state } = unit;
  if (state === undefined || !type.adopt?.isNeeded(state)) return unit;
  const views: Record<string, Data> = {};
  for (const name of type.adopt.reads) {
    for (const { id, data } of await allDocs(store, { collection: `${path}/${name}` }))
      views[`${name}/${id}`] = data;
  }
  const inputs: Event[] = [];
  for await (const entry of readLog<Event>(store, path)) {
    if (entry.sequence <= sequenceOf(unit.doc)) inputs.push(...entry.inputs);
  }
  const settled = type.adopt.from(state, { views, inputs });
  return { ...unit, state: settled.state, backfill: settled.views };
}

/** What one step has made of a unit. */
export interface Step<State, Event> extends Settled<State> {
  /** Empty only if nothing changed, or for a change that the type's `catchUp` repeats. */
  readonly events: readonly Event[];
  readonly now: number;
  /** Fields that lie beside the state's body, for queries and for the runtime. */
  readonly beside?: Data;
}

export interface Saved {
  /** The state's comes first. */
  readonly writes: readonly Write[];
  readonly sequence: number;
  /** The fields of the state document. */
  readonly stateFields: Data;
  /** What the old state projected, and what the new one does. */
  readonly before: Views;
  readonly views: Views;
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
 * The writes that save a step: the state, on condition that it is still as it was read, the views that changed,
 * and a log entry. The first step under newer rules also brings the current views up to date.
 */
export function saveUnit<State, Event>(unit: Loaded<State, Event>, step: Step<State, Event>): Saved {
  const { type, path, doc } = unit;
  const { state, events, now } = step;
  const isUpgrade = doc !== undefined && rulesVersionOf(doc) < type.rulesVersion;
  const isOver = isUpgrade && unit.state !== undefined && type.inPlay?.(unit.state) === false;

  const before = unit.views ?? (unit.state === undefined ? {} : type.views(unit.state));
  const views = state === unit.state ? before : type.views(state);
  const finished = { ...unit.backfill, ...step.views };
  const changes = viewChanges(
    type,
    before,
    Object.keys(finished).length > 0 ? Object.assign(finished, views) : views,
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
    ...step.beside,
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
  };
}
