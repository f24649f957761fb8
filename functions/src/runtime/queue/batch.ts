import type { Message } from "../../core/game.js";
import { SERVER, type Action, type Data, type Input } from "../../core/input.js";
import { LIMITS } from "../../core/limits.js";
import { countAction, type Rate } from "../../core/rate.js";
import { referee, type AnyGame } from "../../core/referee.js";
import { ok, refuse, type Refusal } from "../../core/result.js";
import { FAILED, readAction, type Verdict } from "../actions.js";
import { describeError, type Env } from "../env.js";
import type { Inbox, Pending } from "./inbox.js";

const HALTED = refuse("halted", "The game has stopped after a fault. Its host can try again.");

export interface BatchOptions {
  /** How many inputs to take at most, timers included. */
  readonly size: number;
  /** Why the first input can never be committed, once that is known. */
  readonly doomed?: unknown;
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
  /** The last state of each round that ended here. */
  readonly roundEnds: State[] = [];
  /** Whether another step is needed. */
  readonly unfinished: boolean;
  taken = 0;

  constructor(
    private readonly env: Env,
    private readonly game: AnyGame<State>,
    private readonly inbox: Inbox<State>,
    private readonly options: BatchOptions,
  ) {
    this.state = inbox.state;
    this.rate = inbox.bookkeeping.rate;
    this.halted = inbox.bookkeeping.halted;
    this.unfinished = !this.takeAll() || inbox.truncated;
  }

  private takeAll(): boolean {
    const { pending, horizon, now } = this.inbox;
    for (const item of pending) {
      if (!this.fireTimers(Math.min(item.at, horizon)) || item.at > horizon || this.isFull()) return false;
      this.taken++;
      this.verdicts.set(
        item,
        item.kind === "action" ? this.takeAction(item, now) : this.takeFields(item, now),
      );
    }
    return this.fireTimers(horizon);
  }

  private isFull(): boolean {
    return this.taken >= this.options.size;
  }

  /** False when a timer is still due but the batch has no room for it. */
  private fireTimers(until: number): boolean {
    for (;;) {
      const at = this.state === undefined || this.halted ? undefined : this.game.timer?.dueAt(this.state);
      if (at === undefined || at > until) return true;
      if (this.isFull()) return false;
      this.taken++;
      if (!this.apply({ kind: "timer", at, now: this.inbox.now }).ok) this.halted = HALTED.refusal;
    }
  }

  private takeFields({ doc, values, at }: Extract<Pending, { kind: "fields" }>, now: number): Verdict {
    if (this.halted) return HALTED;
    const verdict = this.apply({
      kind: "fields",
      id: doc.id,
      values: asJson(values),
      at: Math.floor(at),
      now,
    });
    if (verdict === FAILED && this.game.fields?.haltsOnFailure) this.halted = HALTED.refusal;
    return verdict;
  }

  private takeAction({ doc }: Pending, now: number): Verdict {
    const read = readAction(doc, now);
    if (!read.ok) return read;
    const action = read.value;
    if (this.state === undefined) {
      if (action.type !== "create") return this.apply({ kind: "action", ...action });
      const unitId = this.inbox.path.split("/").at(-1) ?? "";
      return this.apply({ kind: "open", unitId, seed: this.env.newSeed(), ...action });
    }
    // Another unit cannot send its message again, so neither a rate nor a halt may turn it away.
    const stopped =
      action.uid === SERVER ? undefined : this.gate(action, this.game.isHost(this.state, action.uid));
    return stopped ?? this.apply({ kind: "action", ...action });
  }

  /** The verdict on an action that does not reach the rules. */
  private gate({ uid, type, at }: Action, isHost: boolean): Verdict | undefined {
    const counted = countAction(
      this.rate,
      uid,
      at,
      isHost ? LIMITS.hostActionsPerWindow : LIMITS.playerActionsPerWindow,
    );
    if (!counted.ok) return counted;
    this.rate = counted.value;
    if (type !== "retry") return this.halted ? HALTED : undefined;
    if (!isHost) return refuse("not-allowed", "Only a host can restart a halted game.");
    this.halted = null;
    return ok(undefined);
  }

  private apply(input: Input): Verdict {
    const { game, state } = this;
    try {
      if ("doomed" in this.options) throw this.options.doomed;
      const outcome = referee(game, state, input);
      if (!outcome.ok) return outcome;
      const { state: next, result, messages = [] } = outcome.value;
      if (state !== undefined && game.round?.(state) !== game.round?.(next)) this.roundEnds.push(state);
      this.state = next;
      this.applied.push(input);
      this.messages.push(...messages);
      return ok(result);
    } catch (error) {
      const id = "id" in input ? input.id : null;
      this.env.log("error", "input-failed", {
        path: this.inbox.path,
        kind: input.kind,
        id,
        ...describeError(error),
      });
      return FAILED;
    }
  }
}
