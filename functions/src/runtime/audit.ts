import { firstDifference, isSame } from "../core/difference.js";
import { holdsFields, type Fields } from "../core/game.js";
import type { Data } from "../core/input.js";
import { placeOf, show } from "../core/problems.js";
import { canReplay, type Settled, type UnitType } from "../core/unit.js";
import { readLog, type LogEntry } from "./log.js";
import { ReplayedRecords, wholeState } from "./records.js";
import { sealOf, sealOfView } from "./seal.js";
import {
  checkpointPath,
  decodeState,
  replayStartOf,
  rulesVersionOf,
  sequenceOf,
  statePath,
} from "./stateDocument.js";
import { getDoc, type Doc, type Store } from "./store.js";
import { adopted, loaded } from "./storedUnit.js";
import { collectionOf, isIn, viewPath } from "./views.js";

export interface Audit {
  readonly path: string;
  readonly entries: number;
  readonly inputs: number;
  readonly views: number;
  /** The first sign of damage. */
  readonly difference: string | null;
  /** A document in which a host has written dice or a stage that the server has yet to answer. */
  readonly unanswered?: string;
  /**
   * Present when the first `entries` were played under rules that this release cannot repeat. What they left is
   * checked against its seals, if it has any: the first release made none.
   */
  readonly olderRules?: { readonly version: number; readonly entries: number; readonly sealed: boolean };
}

type Audited<State> = UnitType<State, never> & { readonly fields?: Fields<State> };

/** What the runtime, not the rules, puts on a document. */
const NOTICES = ["refusal", "halted"];
const ATTEMPTS = 3;

/** A view as the replay gives it. One that older rules wrote lacks whatever has been added since. */
interface Expected {
  readonly view: Data;
  readonly isOlder: boolean;
}

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

function describe(where: string, stored: unknown, replayed: unknown): string | undefined {
  const found = firstDifference(stored, replayed);
  const place = found && [where, placeOf(found.path)].filter(Boolean).join(", ");
  return found && `${place}: ${show(found.left)} is stored, and the log gives ${show(found.right)}`;
}

/** The replayed value without the fields, at any depth, that the stored one lacks. */
function limitedTo(stored: unknown, replayed: unknown): unknown {
  if (Array.isArray(replayed))
    return replayed.map((item, i) => limitedTo((stored as unknown[] | null)?.[i], item));
  const isMap = (value: unknown): value is Data => value?.constructor === Object;
  if (!isMap(stored) || !isMap(replayed)) return replayed;
  return Object.fromEntries(Object.keys(stored).map((key) => [key, limitedTo(stored[key], replayed[key])]));
}

/** One look at one unit, at the log entry that its state was read at. */
class Auditor<State> {
  private readonly expected = new Map<string, Expected>();
  private readonly seals = new Map<string, string | null>();
  /** The accepted dice or stage, by the key of the view in use. Another value there is an input, not damage. */
  private readonly settled = new Map<string, Data>();
  private unanswered: string | undefined;
  private readonly records: ReplayedRecords<State>;
  private state: State | undefined;
  /** Why the replay stopped. */
  private mismatch: string | undefined;
  private entries = 0;
  private inputs = 0;

  constructor(
    private readonly store: Store,
    private readonly type: Audited<State>,
    private readonly path: string,
    private readonly doc: Doc,
  ) {
    this.records = new ReplayedRecords(type.format);
  }

  async run(): Promise<Audit> {
    const { store, type, path, doc } = this;
    const unit = await adopted(store, loaded(type, path, doc));
    const stored = await wholeState(store, unit, unit.state as State);
    this.noteSettled(stored);
    const start = replayStartOf(doc);
    // A checkpoint holds no records, so from then on such a unit is checked by its seals alone.
    const sealsOnly = start.sequence > 0 && type.format.hasRecords;
    const missing =
      (await this.loadCheckpoint(start.sequence)) ??
      (await this.readLog(sealsOnly ? Infinity : start.sequence));
    const mismatch = missing ?? this.mismatch ?? (sealsOnly ? undefined : await this.compareWith(stored));
    // Until a unit is upgraded it has no checkpoint, so today's rules replay what older ones logged. They may well give
    // other figures. That is no sign of damage, and only the seals are then checked.
    const isExcused = mismatch !== undefined && !canReplay(type, start.rulesVersion);
    const difference = missing ?? (isExcused ? undefined : mismatch) ?? (await this.brokenSeal()) ?? null;
    const older = isExcused || sealsOnly ? this.entries : start.sequence;
    return {
      path,
      entries: this.entries,
      inputs: this.inputs,
      views: new Set([...this.expected.keys(), ...this.seals.keys()]).size,
      difference,
      ...(this.unanswered && { unanswered: this.unanswered }),
      ...(older > 0 && { olderRules: await this.olderRules(older) }),
    };
  }

  private noteSettled(stored: State): void {
    const { type, path } = this;
    if (!type.fields) return;
    for (const key of Object.keys(type.views(stored))) {
      const id = viewPath(path, key).split("/").at(-1) ?? "";
      if (holdsFields(type.fields, key)) this.settled.set(key, type.fields.settled(stored, id));
    }
  }

  private async olderRules(entries: number): Promise<Audit["olderRules"]> {
    const { docs } = await this.store.query({ collection: `${this.path}/log`, limit: 1 });
    const version = Number(docs[0]?.data.rulesVersion);
    return { version, entries, sealed: this.doc.data.createdAt instanceof Date };
  }

  private async loadCheckpoint(sequence: number): Promise<string | undefined> {
    if (sequence === 0) return undefined;
    const path = checkpointPath(this.path, sequence);
    const checkpoint = await getDoc(this.store, path);
    if (!checkpoint) return `${path} is missing`;
    this.state = decodeState(this.type.format, checkpoint);
    return undefined;
  }

  /** Replays the entries after `start`. Names the first entry that is missing. */
  private async readLog(start: number): Promise<string | undefined> {
    const last = sequenceOf(this.doc);
    for await (const entry of readLog<never>(this.store, this.path)) {
      if (entry.sequence > last || entry.sequence !== this.entries + 1) break;
      for (const [key, seal] of Object.entries(entry.seals ?? {})) this.seals.set(key, seal);
      if (entry.sequence > start) this.mismatch ??= this.replay(entry);
      this.entries++;
      this.inputs += entry.inputs.length;
    }
    return this.entries < last ? `log entry ${this.entries + 1} of ${last} is missing` : undefined;
  }

  private replay({ sequence, rulesVersion, inputs }: LogEntry<never>): string | undefined {
    const { type } = this;
    try {
      for (const input of inputs) {
        const { state, views } = this.records.apply(
          this.state,
          (old): Settled<State> =>
            type.outcomeOf?.(old, input, rulesVersion) ?? { state: type.evolve(old, input, rulesVersion) },
        );
        this.state = state;
        const projected = type.history?.length ? type.views(state) : {};
        this.expectHistory({ ...views, ...projected }, rulesVersion < type.rulesVersion);
      }
      return undefined;
    } catch (error) {
      return `log entry ${sequence}: ${(error as Error).message}`;
    }
  }

  private expectHistory(views: Readonly<Record<string, Data>>, isOlder: boolean): void {
    for (const [key, view] of Object.entries(views)) {
      const known = this.expected.get(key);
      const staysOlder = known?.isOlder === true && !isOlder && isSame(known.view, view);
      if (isIn(this.type.history, key) && !staysOlder) this.expected.set(key, { view, isOlder });
    }
  }

  private async compareWith(stored: State): Promise<string | undefined> {
    const { type, expected } = this;
    if (this.state === undefined) return "the log is empty";
    const replayed = type.catchUp?.(this.state, stored) ?? this.records.whole(this.state);
    const isOlder = rulesVersionOf(this.doc) < type.rulesVersion;
    const current = type.views(replayed);
    // A game that was over when newer rules took it over still has its last round as the older ones wrote it.
    const keepsOlder = replayStartOf(this.doc).sequence > 0 && type.inPlay?.(replayed) === false;
    for (const [key, view] of Object.entries(current)) {
      if (!isIn(type.history, key)) expected.set(key, { view, isOlder });
      else if (keepsOlder) expected.delete(key);
      else this.expectHistory({ [key]: view }, isOlder);
    }
    for (const key of type.retracted?.(replayed) ?? []) expected.delete(key);
    return describe(statePath(this.path), asJson(stored), asJson(replayed)) ?? this.viewDifference(current);
  }

  private async viewDifference(current: object): Promise<string | undefined> {
    const stored = await this.read([...this.expected.keys()]);
    const inUse = new Set([...stored.keys()].map(collectionOf));
    for (const [key, { view, isOlder }] of this.expected) {
      const path = viewPath(this.path, key);
      const data = stored.get(key);
      const isPruned = isIn(this.type.prunable, key) && !(key in current);
      // A collection without a single document is one that the older rules did not have.
      if (!data && (isPruned || (isOlder && !inUse.has(collectionOf(key))))) continue;
      if (!data) return `${path} is missing`;
      if (data.resealed === sealOfView(data)) continue;
      const own = Object.fromEntries(
        Object.entries(data).filter(([field]) => field in view || !NOTICES.includes(field)),
      );
      const difference = describe(path, own, isOlder ? limitedTo(own, view) : view);
      if (difference) return difference;
    }
    return undefined;
  }

  private async brokenSeal(): Promise<string | undefined> {
    const { seal, body } = this.doc.data;
    if (seal !== undefined && seal !== sealOf(String(body)))
      return `${this.doc.path} was changed after it was saved`;
    const sealed = [...this.seals].filter(([, one]) => one !== null);
    const stored = await this.read(sealed.map(([key]) => key));
    for (const [key, one] of sealed) {
      const data = stored.get(key);
      if (!data && !isIn(this.type.prunable, key)) return `${viewPath(this.path, key)} is missing`;
      if (data && sealOfView(data) !== (data.resealed ?? one))
        return `${viewPath(this.path, key)} was changed after it was written`;
    }
    return undefined;
  }

  private async read(keys: readonly string[]): Promise<Map<string, Data>> {
    const { docs } = await this.store.get(keys.map((key) => viewPath(this.path, key)));
    const views = new Map<string, Data>();
    for (const [i, key] of keys.entries()) {
      const doc = docs[i];
      if (!doc) continue;
      const view = { ...doc.data, ...this.settled.get(key) };
      if (!isSame(view, doc.data)) this.unanswered = doc.path;
      views.set(key, view);
    }
    return views;
  }
}

/** Replays a unit's log, and compares the outcome with its stored state and views, finished rounds included. */
export async function auditUnit<State>(store: Store, type: Audited<State>, path: string): Promise<Audit> {
  for (let attempt = 1; ; attempt++) {
    const doc = await getDoc(store, statePath(path));
    if (!doc) return { path, entries: 0, inputs: 0, views: 0, difference: `${statePath(path)} is missing` };
    const audit = await new Auditor(store, type, path, doc).run();
    // A game in play may have moved on while it was being read.
    const moved = audit.difference !== null && (await getDoc(store, doc.path))?.version !== doc.version;
    if (!moved || attempt === ATTEMPTS) return audit;
  }
}
