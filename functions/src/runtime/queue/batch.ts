import { isHostless } from "../../core/contract.js";
import type { Deletion, Erasure } from "../../core/game.js";
import { SERVER, type Action, type Data, type Input } from "../../core/input.js";
import { LIMITS } from "../../core/limits.js";
import { unlessSentBy } from "../../core/membership.js";
import { countAction, type Rate } from "../../core/rate.js";
import { RecordsNeeded } from "../../core/records.js";
import { engineActions, referee, type AnyGame } from "../../core/referee.js";
import { ok, refuse, type Refusal, type Refused } from "../../core/result.js";
import type { Message } from "../../core/unit.js";
import { FAILED, readAction, senderOf, type Verdict } from "../actions.js";
import { describeError, type Env } from "../env.js";
import { changedRecords, countRecords, fetchRecords } from "../records.js";
import { roughSizeOf } from "../storable.js";
import type { Doc } from "../store.js";
import { isIn } from "../views.js";
import type { Inbox, Pending } from "./inbox.js";

const HALTED = refuse("halted", "The game has stopped after a fault. Its host can try again.");

/** Of inputs, results, messages, changed records and finished rounds' views. The input that passes it is the batch's last. */
const BATCH_BYTES = 300_000;

/** With more in hand, a batch takes one input only, since each may change them all. */
const BATCH_RECORDS = 1_500;
/** Inputs that keep asking for one more record would make the reruns quadratic, so the batch then shrinks. */
const FULL_RERUNS = 6;

export interface BatchOptions {
  /** How many inputs to take at most, timers included. */
  readonly size: number;
  /** Lets a halted game that has no host try again, since nobody may be there to ask for that. */
  readonly mayResume?: boolean;
  /** Marks the first input failed, with this as the cause, once it is known that it can never be committed. */
  readonly failure?: { readonly cause: unknown };
}

/** JSON for the rules and the log. What JSON cannot hold becomes text, which no schema for a number accepts. */
function asJson(values: Data): Data {
  const spell = (_: string, value: unknown): unknown =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  return JSON.parse(JSON.stringify(values, spell)) as Data;
}

/** Puts an inbox through the rules, in order, without writing anything. */
export class Batch<State> {
  state: State | undefined;
  rate: Rate;
  halted: Refusal | null;
  readonly verdicts = new Map<Pending, Verdict>();
  readonly applied: Input[] = [];
  readonly messages: Message[] = [];
  readonly erasures: Erasure[] = [];
  /** For the error log. */
  readonly crashes: Data[] = [];
  /** What receipts keep in place of their payloads, by action id. */
  readonly keptPayloads = new Map<string, Data>();
  /** The last views of a round that ended here. */
  readonly finalViews: Record<string, Data> = {};
  /** Set when the batch is a `delete`, which is always taken alone. */
  deletion: (Deletion & { readonly action: Doc }) | undefined;
  /** Whether another commit is needed. */
  readonly unfinished: boolean;
  hasRetried = false;
  taken = 0;
  private bytes = 0;

  constructor(
    private readonly env: Env,
    private readonly game: AnyGame<State>,
    readonly inbox: Inbox<State>,
    private readonly options: BatchOptions,
  ) {
    this.state = inbox.unit.state;
    this.rate = inbox.bookkeeping.rate;
    this.halted = options.mayResume && isHostless(game.contract) ? null : inbox.bookkeeping.halted;
    this.unfinished = !this.takeAll() || inbox.truncated;
  }

  /** When the game must next move by itself. */
  get dueAt(): number | undefined {
    return this.state === undefined || this.halted ? undefined : this.game.timer?.dueAt(this.state);
  }

  private takeAll(): boolean {
    const { pending, horizon } = this.inbox;
    for (const item of pending) {
      if (!this.fireTimers(Math.min(item.at, horizon)) || item.at > horizon || this.isFull()) return false;
      if (this.taken > 0 && this.mayDelete(item)) return false;
      this.taken++;
      this.verdicts.set(item, this.verdictOn(item));
      if (this.deletion) return false;
    }
    return this.fireTimers(horizon);
  }

  /** Bounds on finished rounds' views and on the log entry keep a commit well within what Firestore takes. */
  private isFull(): boolean {
    return this.taken >= this.options.size || this.bytes > BATCH_BYTES;
  }

  private mayDelete({ kind, doc }: Pending): boolean {
    if (kind !== "action" || doc.data.type !== "delete" || this.state === undefined) return false;
    return doc.data.uid === SERVER || this.game.isHost(this.state, String(doc.data.uid));
  }

  /** False when a timer is still due but the batch has no room for it. */
  private fireTimers(until: number): boolean {
    for (;;) {
      const at = this.dueAt;
      if (at === undefined || at > until) return true;
      if (this.isFull()) return false;
      this.taken++;
      const verdict = this.guarded("timer", null, () =>
        this.apply({ kind: "timer", at, now: this.inbox.now }),
      );
      if (!verdict.ok) this.halted = HALTED.refusal;
    }
  }

  private verdictOn(item: Pending): Verdict {
    const { kind, doc } = item;
    const verdict = this.guarded(kind, doc.id, () =>
      item.kind === "action" ? this.takeAction(item) : this.takeFields(item),
    );
    if (kind === "fields" && verdict === FAILED && this.game.fields?.haltsOnFailure)
      this.halted = HALTED.refusal;
    return verdict;
  }

  /** A crash fails its own input, and the inputs behind it go on. */
  private guarded(kind: string, id: string | null, decide: () => Verdict): Verdict {
    try {
      if (this.options.failure) throw this.options.failure.cause;
      return decide();
    } catch (error) {
      if (error instanceof RecordsNeeded) throw error;
      this.crashes.push({ path: this.inbox.unit.path, kind, id, ...describeError(error) });
      return FAILED;
    }
  }

  private takeFields({ doc, values, at }: Extract<Pending, { kind: "fields" }>): Verdict {
    if (this.halted) return HALTED;
    const { now } = this.inbox;
    return this.apply({ kind: "fields", id: doc.id, values: asJson(values), at: Math.floor(at), now });
  }

  private takeAction({ doc, at }: Pending): Verdict {
    const { state } = this;
    // Counted before it is read, so that a flood of unreadable actions is set aside like any other.
    const tooFast = state === undefined ? undefined : this.count(state, senderOf(doc), at);
    const read = tooFast ?? readAction(doc, this.inbox.now);
    if (!read.ok) return read;
    const action = read.value;
    if (state === undefined && action.type === "create") {
      const unitId = this.inbox.unit.path.split("/").at(-1) ?? "";
      return this.apply({ kind: "open", unitId, seed: this.env.newSeed(), ...action });
    }
    if (state !== undefined && action.type === "retry") return this.retry(state, action);
    if (state !== undefined && action.type === "delete") return this.delete(state, action, doc);
    if (this.halted && this.game.whileHalted?.includes(action.type)) {
      const verdict = this.apply({ kind: "action", ...action, whileHalted: true });
      if (verdict.ok) this.halted = null;
      return verdict;
    }
    // Another unit cannot send its message again, so a halt must not turn it away.
    return this.halted && action.uid !== SERVER ? HALTED : this.apply({ kind: "action", ...action });
  }

  private count(state: State, uid: string | undefined, at: number): Refused | undefined {
    if (uid === undefined || uid === SERVER) return undefined;
    const limit = this.game.isHost(state, uid) ? LIMITS.hostActionsPerWindow : LIMITS.playerActionsPerWindow;
    const counted = countAction(this.rate, uid, at, limit);
    if (!counted.ok) return counted;
    this.rate = counted.value;
    return undefined;
  }

  private unlessHost(state: State, action: Action): Refused | undefined {
    const role = this.game.isHost(state, action.uid) ? "host" : undefined;
    return unlessSentBy(engineActions.retry.by, action, role);
  }

  /** A game that anyone may create has no host to restart it, so any member may. */
  private retry(state: State, action: Action): Verdict {
    const forbidden = isHostless(this.game.contract)
      ? unlessSentBy("member", action, this.game.roleOf(state, action.uid))
      : this.unlessHost(state, action);
    if (!forbidden) [this.halted, this.hasRetried] = [null, true];
    return forbidden ?? ok(undefined);
  }

  private delete(state: State, action: Action, doc: Doc): Verdict {
    const deletion = this.unlessHost(state, action) ?? this.game.onDelete?.(state, action.uid) ?? ok({});
    if (!deletion.ok) return deletion;
    this.deletion = { ...deletion.value, action: doc };
    return ok(undefined);
  }

  private apply(input: Input): Verdict {
    const { game, state } = this;
    const outcome = referee(game, state, input);
    if (!outcome.ok) return outcome;
    const { state: next, result, views, messages = [], payload, subject, erasure } = outcome.value;
    if (state !== undefined && game.round?.(state) !== game.round?.(next)) this.keepRound(state);
    Object.assign(this.finalViews, views);
    this.state = next;
    this.bytes += roughSizeOf([input, result, messages, views, changedRecords(game.format, state, next)]);
    const isPersonal = input.kind === "action" && (payload !== undefined || subject !== undefined);
    this.applied.push(isPersonal ? { ...input, payload: payload ?? input.payload, subject } : input);
    if (isPersonal && payload) this.keptPayloads.set(input.id, payload);
    if (erasure) this.erasures.push(erasure);
    this.messages.push(...messages);
    return ok(result);
  }

  /** The stored state's views are written already, so only a round that changed in this batch needs keeping. */
  private keepRound(state: State): void {
    const { unit } = this.inbox;
    const isWritten = state === unit.state && unit.doc?.data.rulesVersion === this.game.rulesVersion;
    for (const [key, view] of Object.entries(isWritten ? {} : this.game.views(state))) {
      if (!isIn(this.game.history, key)) continue;
      this.finalViews[key] = view;
      this.bytes += roughSizeOf(view);
    }
  }
}

/** What each waiting action would ask for if it came first, so that a burst's records are fetched together. */
function likelyNeeds<State>(
  game: AnyGame<State>,
  { pending, now }: Inbox<State>,
  state: State,
): RecordsNeeded[] {
  return pending.flatMap(({ doc }) => {
    const action = readAction(doc, now);
    try {
      if (action.ok) referee(game, state, { kind: "action", ...action.value });
      return [];
    } catch (error) {
      return error instanceof RecordsNeeded ? [error] : [];
    }
  });
}

/** Runs a batch, and again with more records in hand for as long as the rules ask for some. */
export async function runBatch<State>(
  env: Env,
  game: AnyGame<State>,
  inbox: Inbox<State>,
  options: BatchOptions,
  reruns = 0,
): Promise<Batch<State>> {
  try {
    return new Batch(env, game, inbox, options);
  } catch (error) {
    const { unit, pending } = inbox;
    if (!(error instanceof RecordsNeeded) || unit.state === undefined) throw error;
    const others = pending.length > 1 && options.size > 1 ? likelyNeeds(game, inbox, unit.state) : [];
    const state = await fetchRecords(env.store, unit, unit.state, [error, ...others]);
    const shrunk = reruns < FULL_RERUNS ? options.size : Math.ceil(options.size / 2);
    const size = countRecords(state) > BATCH_RECORDS ? 1 : shrunk;
    const fuller = { ...inbox, unit: { ...unit, state, views: undefined } };
    return runBatch(env, game, fuller, { ...options, size }, reruns + 1);
  }
}
