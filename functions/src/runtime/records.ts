// Storing a unit's records (core/records.ts). Only a commit that saves the state writes them, so the state's
// precondition guards them too.
import { check, describeProblem } from "../core/problems.js";
import { RecordsNeeded, withRecords, type Records } from "../core/records.js";
import type { Format } from "../core/unit.js";
import { sealOf } from "./seal.js";
import { sequenceOf } from "./stateDocument.js";
import {
  allDocs,
  Conflict,
  transientOnFailure,
  UnreadableState,
  type Doc,
  type Store,
  type Write,
} from "./store.js";

/** A record's place is "table.key", which is its document's id too. Null is one that does not exist. */
type Entry = readonly [place: string, record: unknown];

interface Unit<State> {
  readonly type: { readonly format: Format<State> };
  readonly path: string;
  readonly doc: Doc | undefined;
}

const recordsOf = (state: unknown): Records => (state as { records: Records }).records;
const placesOf = ({ table, keys }: RecordsNeeded): string[] => keys.map((key) => `${table}.${key}`);

function entriesOf(state: unknown): Entry[] {
  return Object.entries(recordsOf(state).tables).flatMap(([table, held]) =>
    Object.entries(held).map(([key, record]): Entry => [`${table}.${key}`, record]),
  );
}

export const countRecords = (state: unknown): number => entriesOf(state).length;

export function changedRecords<State>(
  { hasRecords }: Format<State>,
  before: State | undefined,
  after: State,
): unknown[] {
  if (!hasRecords || before === undefined) return [];
  const old = recordsOf(before).tables;
  return Object.entries(recordsOf(after).tables).flatMap(([table, held]) =>
    held === old[table]
      ? []
      : Object.keys(held).flatMap((key) => (held[key] === old[table]?.[key] ? [] : [held[key]])),
  );
}

function withEntries<State>(state: State, entries: readonly Entry[]): State {
  let records = recordsOf(state);
  for (const table of Object.keys(records.tables)) {
    const own = entries.filter(([place]) => place.startsWith(`${table}.`));
    records = withRecords(
      records,
      table,
      own.map(([place, record]) => [place.slice(table.length + 1), record ?? null]),
    );
  }
  return { ...state, records };
}

function emptied<State>(state: State, complete: boolean): State {
  const tables = Object.fromEntries(Object.keys(recordsOf(state).tables).map((table) => [table, {}]));
  return { ...state, records: { complete, tables } };
}

/** What the state document holds. */
export function withoutRecords<State>({ hasRecords }: Format<State>, state: State): State {
  return hasRecords ? emptied(state, false) : state;
}

/** A state with all of its records in hand, as a migration gives it, has none of them stored yet. */
export function recordWrites<State>(
  { type: { format }, path, state: before }: Unit<State> & { readonly state: State | undefined },
  after: State,
  sequence: number,
): Write[] {
  if (!format.hasRecords) return [];
  const stored = new Map(before === undefined || recordsOf(before).complete ? [] : entriesOf(before));
  return entriesOf(after).flatMap(([place, record]): Write[] => {
    const recordPath = `${path}/records/${place}`;
    if (record === stored.get(place)) return [];
    if (record === null) return [{ op: "delete", path: recordPath }];
    const body = JSON.stringify(record);
    return [
      {
        op: "set",
        path: recordPath,
        data: { formatVersion: format.version, body, seal: sealOf(body), sequence },
      },
    ];
  });
}

function decoded<State>({ type, path }: Unit<State>, state: State, docs: readonly Doc[]): Entry[] {
  const entries = docs.map(({ id, path: place, data }): Entry => {
    if (data.seal === sealOf(String(data.body))) return [id, JSON.parse(String(data.body))];
    throw new UnreadableState(`${place} was changed after it was saved. It was left untouched.`);
  });
  const checked = check(type.format.schema, withEntries(emptied(state, false), entries));
  if (checked.ok) return entriesOf(checked.value);
  const cause = checked.problems.slice(0, 1).map(describeProblem).join();
  throw new UnreadableState(`${path} has a damaged record: ${cause}. It was left untouched.`);
}

/** The state with these records in hand too. */
export async function fetchRecords<State>(
  store: Store,
  unit: Unit<State>,
  state: State,
  needs: readonly RecordsNeeded[],
): Promise<State> {
  const places = [...new Set(needs.flatMap(placesOf))];
  const { docs } = await transientOnFailure(
    store.get(places.map((place) => `${unit.path}/records/${place}`)),
  );
  const found = docs.filter((doc) => doc !== undefined);
  if (found.some(({ data }) => Number(data.sequence) > sequenceOf(unit.doc))) {
    throw new Conflict(`${unit.path} has moved on since its state was read`);
  }
  const absent = places.filter((_, i) => !docs[i]).map((place): Entry => [place, null]);
  return withEntries(state, found.length === 0 ? absent : [...absent, ...decoded(unit, state, found)]);
}

/** A stored state with every one of its records. */
export async function wholeState<State>(store: Store, unit: Unit<State>, state: State): Promise<State> {
  if (!unit.type.format.hasRecords) return state;
  const entries = recordsOf(state).complete
    ? entriesOf(state).filter(([, record]) => record !== null)
    : decoded(unit, state, await allDocs(store, { collection: `${unit.path}/records` }));
  return withEntries(emptied(state, true), entries);
}

/** Keeps a replay's records aside, as the database would, so that its commits too stay small. */
export class ReplayedRecords<State> {
  private readonly records = new Map<string, unknown>();

  constructor(private readonly format: Format<State>) {}

  apply<Next extends { readonly state: State }>(
    state: State | undefined,
    rules: (state: State | undefined) => Next,
  ): Next {
    if (!this.format.hasRecords) return rules(state);
    try {
      const next = rules(state);
      for (const [place, record] of entriesOf(next.state)) this.records.set(place, record);
      return { ...next, state: emptied(next.state, false) };
    } catch (error) {
      if (!(error instanceof RecordsNeeded)) throw error;
      const entries = placesOf(error).map((place): Entry => [place, this.records.get(place)]);
      return this.apply(withEntries(state, entries), rules);
    }
  }

  whole(state: State): State {
    const entries = [...this.records].filter(([, record]) => record !== null);
    return this.format.hasRecords ? withEntries(emptied(state, true), entries) : state;
  }
}
