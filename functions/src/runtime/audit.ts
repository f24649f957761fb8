import { firstDifference } from "../core/difference.js";
import type { Data } from "../core/input.js";
import { placeOf, show } from "../core/problems.js";
import type { UnitType, Views } from "../core/unit.js";
import { readLog } from "./log.js";
import { decodeState, sequenceOf, statePath } from "./stateDocument.js";
import { getDoc, type Store } from "./store.js";
import { isHistory, viewPath } from "./views.js";

export interface Audit {
  readonly path: string;
  readonly entries: number;
  readonly inputs: number;
  readonly views: number;
  /** The first thing that the log does not explain. */
  readonly difference: string | null;
}

/** What the runtime, not the rules, puts on a document. */
const NOTICES = ["refusal", "halted"];
const ATTEMPTS = 3;

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

function describe(where: string, stored: unknown, replayed: unknown): string | undefined {
  const found = firstDifference(stored, replayed);
  const place = found && [where, placeOf(found.path)].filter(Boolean).join(", ");
  return found && `${place}: ${show(found.left)} is stored, and the log gives ${show(found.right)}`;
}

async function viewDifference(store: Store, path: string, views: Views): Promise<string | undefined> {
  const paths = Object.keys(views).map((key) => viewPath(path, key));
  const { docs } = await store.get(paths);
  const withoutNotices = (data: Data, view: Data): Data =>
    Object.fromEntries(Object.entries(data).filter(([field]) => field in view || !NOTICES.includes(field)));
  for (const [i, view] of Object.values(views).entries()) {
    const stored = docs[i]?.data;
    const difference = stored
      ? describe(paths[i] ?? "", withoutNotices(stored, view), view)
      : `${paths[i]} is missing`;
    if (difference) return difference;
  }
  return undefined;
}

async function auditAt<State>(
  store: Store,
  type: UnitType<State, never>,
  path: string,
  stored: State,
  last: number,
): Promise<Audit> {
  const counts = { path, entries: 0, inputs: 0, views: 0 };
  const history: Record<string, Data> = {};
  let state: State | undefined;
  let otherRules = "";
  for await (const { sequence, rulesVersion, inputs } of readLog<never>(store, path)) {
    if (sequence > last || sequence !== counts.entries + 1) break;
    if (rulesVersion !== type.rulesVersion) {
      otherRules = ` (it was played under rules version ${rulesVersion}, and this release has ${type.rulesVersion})`;
    }
    for (const input of inputs) {
      try {
        state = type.evolve(state, input);
      } catch (error) {
        return { ...counts, difference: `log entry ${sequence}: ${(error as Error).message}${otherRules}` };
      }
      counts.inputs++;
      const views = type.history?.length ? Object.entries(type.views(state)) : [];
      for (const [key, view] of views) if (isHistory(key, type.history)) history[key] = view;
    }
    counts.entries++;
  }
  if (counts.entries < last || state === undefined) {
    return { ...counts, difference: `log entry ${counts.entries + 1} of ${last} is missing` };
  }

  const replayed = type.catchUp?.(state, stored) ?? state;
  const retracted = type.retracted?.(replayed) ?? [];
  const kept = Object.entries(history).filter(([key]) => !retracted.includes(key));
  const views = { ...Object.fromEntries(kept), ...type.views(replayed) };
  const difference =
    describe(statePath(path), asJson(stored), asJson(replayed)) ?? (await viewDifference(store, path, views));
  return {
    ...counts,
    views: Object.keys(views).length,
    difference: difference ? difference + otherRules : null,
  };
}

/** Replays a unit's log, and compares the outcome with its stored state and views, finished rounds included. */
export async function auditUnit<State>(
  store: Store,
  type: UnitType<State, never>,
  path: string,
): Promise<Audit> {
  for (let attempt = 1; ; attempt++) {
    const doc = await getDoc(store, statePath(path));
    if (!doc) return { path, entries: 0, inputs: 0, views: 0, difference: `${statePath(path)} is missing` };
    const audit = await auditAt(store, type, path, decodeState(type.format, doc), sequenceOf(doc));
    // A game in play may have moved on while it was being read.
    const moved = audit.difference !== null && (await getDoc(store, doc.path))?.version !== doc.version;
    if (!moved || attempt === ATTEMPTS) return audit;
  }
}
