import {
  commonRefusals,
  LIMITS,
  SERVER,
  type Input,
  type Timer,
  type UnitType,
} from "../../functions/src/core/index.js";
import { readLog, type Store } from "../../functions/src/runtime/index.js";
import type { SeenAction } from "./history.js";

/** A game whose inputs form one queue, as `unitOf` gives it. */
export type QueuedUnit = UnitType<unknown, Input> & { readonly timer?: Timer<unknown> };

/** One input of a log, with the state that it met. */
interface Step {
  readonly input: Input;
  readonly entry: number;
  readonly state: unknown;
  readonly seen: SeenAction | undefined;
  /** It was written, or fell due, no sooner than this. */
  readonly earliest: number;
}

interface Replay {
  readonly steps: readonly Step[];
  readonly last: unknown;
}

async function replay(
  store: Store,
  type: QueuedUnit,
  path: string,
  seen: readonly SeenAction[],
): Promise<Replay> {
  const byId = new Map(seen.map((action) => [action.id, action]));
  const steps: Step[] = [];
  let state: unknown;
  for await (const { sequence, inputs } of readLog<Input>(store, path)) {
    for (const input of inputs) {
      const action = "uid" in input ? byId.get(input.id) : undefined;
      steps.push({ input, entry: sequence, state, seen: action, earliest: action?.stampedAt ?? input.at });
      state = type.evolve(state, input);
    }
  }
  return { steps, last: state };
}

const nameOf = (input: Input | SeenAction): string =>
  "type" in input ? `${input.type} ${input.id}` : input.kind === "timer" ? "a deadline" : "a host's write";

function overtaken(input: Input | SeenAction, by: Step): string {
  return by.input.kind === "timer"
    ? `a deadline went before ${nameOf(input)}, which was written in time`
    : `${nameOf(by.input)} went before ${nameOf(input)}, which is older`;
}

/** A player past their rate is set aside on purpose, so that everyone else goes first. */
function floodersAmong(actions: readonly SeenAction[]): Set<string> {
  const sent = new Map<string, number>();
  for (const { uid } of actions) sent.set(uid, (sent.get(uid) ?? 0) + 1);
  return new Set([...sent.keys()].filter((uid) => (sent.get(uid) ?? 0) >= LIMITS.playerActionsPerWindow));
}

/** Nothing that was applied came after a newer input, and no move was applied after the deadline that it missed. */
function appliedOutOfTurn(type: QueuedUnit, { steps }: Replay, flooders: ReadonlySet<string>): string[] {
  return steps.flatMap(({ input, state, seen, earliest }, position) => {
    if (input.kind === "timer") return input.at > input.now ? ["a deadline fired early"] : [];
    if (seen && flooders.has(seen.uid)) return [];
    const newer = steps.slice(0, position).find((step) => step.earliest > (seen?.visibleAt ?? input.at));
    if (newer) return [overtaken(input, newer)];
    // The server's messages are taken even during a halt, when deadlines wait.
    const dueAt = state === undefined || seen?.uid === SERVER ? undefined : type.timer?.dueAt(state);
    return dueAt !== undefined && dueAt < earliest ? [`${nameOf(input)} missed a deadline, and counted`] : [];
  });
}

/**
 * The log leaves refusals out. So each must be explained by some place in it: one within the commit of its receipt,
 * and before any newer input, where the rules refuse that action.
 */
function refusedOutOfTurn(type: QueuedUnit, { steps }: Replay, action: SeenAction): string[] {
  const { id, uid, payload, stampedAt, visibleAt, settled } = action;
  if (!settled?.refusal) return [];
  const [from = 0, to = 0] = settled.entries.map((last) => steps.filter(({ entry }) => entry <= last).length);
  const limit = steps.findIndex((step) => step.earliest > visibleAt);
  const newer = steps[limit];
  if (newer && limit < from) return [overtaken(action, newer)];
  // The runtime gives these without asking the rules.
  if (!newer || limit >= to || settled.refusal.code in commonRefusals) return [];
  const input = {
    kind: "action",
    id,
    uid,
    type: action.type,
    payload,
    at: stampedAt,
    now: newer.input.now,
  } as const;
  for (let position = from; position <= limit; position++) {
    try {
      type.evolve(steps[position]?.state, input);
    } catch {
      return [];
    }
  }
  return [overtaken(action, newer)];
}

/**
 * What breaks the order of one queue. An action is older than another input when it was visible before that one was
 * written or fell due. Two whose writes overlap may go either way.
 * @param sweptAt When the last sweep began. No deadline before it may be left.
 */
export async function orderViolations(
  store: Store,
  { type, path }: { readonly type: QueuedUnit; readonly path: string },
  actions: readonly SeenAction[],
  sweptAt: number,
): Promise<string[]> {
  const log = await replay(store, type, path, actions);
  const flooders = floodersAmong(actions);
  const isOverdue = (type.timer?.dueAt(log.last) ?? Infinity) < sweptAt;
  return [
    ...appliedOutOfTurn(type, log, flooders),
    ...actions.flatMap((action) => (flooders.has(action.uid) ? [] : refusedOutOfTurn(type, log, action))),
    ...(isOverdue ? ["a deadline never fired"] : []),
  ].map((violation) => `${path}: ${violation}`);
}
