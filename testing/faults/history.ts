import type { Refusal } from "../../functions/src/core/index.js";
import { parentOf, sequenceOf, statePath, type Change, type Doc } from "../../functions/src/runtime/index.js";
import type { WatchedStore } from "../store/memoryStore.js";
import { count, type Counts } from "./counts.js";

/** An action as an onlooker at the database saw it, whatever the runtime made of it. */
export interface SeenAction {
  readonly unit: string;
  readonly id: string;
  readonly uid: string;
  readonly type: string;
  readonly payload: unknown;
  /** It was written at some moment between its timestamp and its commit. */
  readonly stampedAt: number;
  readonly visibleAt: number;
  settled?: {
    readonly refusal: Refusal | undefined;
    /** The last entry of its unit's log before the commit of its receipt, and after it. */
    readonly entries: readonly [before: number, after: number];
  };
}

/** The rare situations that a simulation must reach to be worth anything. */
export const SITUATIONS = [
  "deadline passed",
  "deletion",
  "full page",
  "halt",
  "hostile value refused",
  "late write overtaken",
  "outage",
  "rate limit",
  "restart after a halt",
] as const;
export type Situation = (typeof SITUATIONS)[number];

const FULL_PAGE = 200;

const isIn = (collection: string, path: string): boolean => path.split("/").at(-2) === collection;

/** Watches every commit of a run. */
export class History {
  readonly actions = new Map<string, SeenAction>();
  /** By "collection/type". */
  readonly applied: Counts = {};
  readonly reached: Counts<Situation> = {};
  /** Receipts and log entries that were written a second time. */
  readonly rewrites: string[] = [];
  /** By unit: the latest timestamp of an action that has been settled. */
  private readonly settledUpTo = new Map<string, number>();

  constructor(private readonly store: WatchedStore) {
    store.listen((changes) => this.see(changes));
  }

  private see(changes: readonly Change[]): void {
    const logged = new Set(changes.filter(({ path }) => isIn("log", path)).map(({ path }) => parentOf(path)));
    let receipts = 0;
    for (const { path, before, after } of changes) {
      // Only an erasure may write a log entry or a receipt again, and it cannot change a verdict.
      if (!after || (before && after.data.erased && before.data.status === after.data.status)) continue;
      if (isIn("log", path)) {
        if (before) this.rewrites.push(`${path} was rewritten`);
        if (String(after.data.inputs).includes('"kind":"timer"')) count(this.reached, "deadline passed");
      } else if (
        before &&
        (isIn("actions", path) || isIn("jobs", path)) &&
        before.data.status !== "pending"
      ) {
        this.rewrites.push(`${path} was settled twice`);
      } else if (isIn("actions", path) && !before) {
        this.written(after);
      } else if (isIn("actions", path)) {
        receipts++;
        this.settled(after, logged.has(parentOf(path)));
      } else if (Boolean(after.data.halted) !== Boolean(before?.data.halted) && parentOf(path) === "") {
        count(this.reached, after.data.halted ? "halt" : "restart after a halt");
      }
    }
    if (receipts >= FULL_PAGE) count(this.reached, "full page");
  }

  private written({ path, id, data, createdAt }: Doc): void {
    const unit = parentOf(path);
    const stampedAt = Number(data.createdAt);
    const [uid, type] = [String(data.uid), String(data.type)];
    const visibleAt = Math.floor(createdAt);
    this.actions.set(path, { unit, id, uid, type, payload: data.payload, stampedAt, visibleAt });
    if (stampedAt < (this.settledUpTo.get(unit) ?? 0)) count(this.reached, "late write overtaken");
  }

  private settled({ path, data }: Doc, withLogEntry: boolean): void {
    const action = this.actions.get(path);
    if (!action) return;
    const { unit, id, type, stampedAt } = action;
    const refusal = data.refusal as Refusal | undefined;
    const after = sequenceOf(this.store.peek(statePath(unit)));
    action.settled = { refusal, entries: [withLogEntry ? after - 1 : after, after] };
    this.settledUpTo.set(unit, Math.max(stampedAt, this.settledUpTo.get(unit) ?? 0));
    if (!refusal && type === "delete") count(this.reached, "deletion");
    if (!refusal && type === "outage") count(this.reached, "outage");
    else if (!refusal) count(this.applied, `${unit.split("/")[0]}/${type}`);
    else if (refusal.code === "too-fast") count(this.reached, "rate limit");
    else if (id.startsWith("hostile")) count(this.reached, "hostile value refused");
  }
}
