import { z } from "zod";
import { parseMove } from "./contract.js";
import type { Game, Outcome } from "./game.js";
import { SERVER, type Action, type Input } from "./input.js";
import { unlessSentBy } from "./membership.js";
import { NO_SUCH_GAME, ALREADY_EXISTS, ok, required, type Result } from "./result.js";
import type { UnitType } from "./unit.js";

/** A game whose actions are not known to the compiler: what the runtime works with. */
export type AnyGame<State> = Omit<Game<State>, "open" | "act"> & {
  open(move: never, unit: { id: string; seed: string }): Result<Outcome<State>>;
  act(state: State, move: never): Result<Outcome<State>>;
};

/** The actions that the engine gives every game. */
export const engineActions = {
  retry: {
    by: "host",
    about: "Lets a halted game try again. It does nothing to a game that is running.",
    payload: z.strictObject({}),
  },
  delete: {
    by: "host",
    about: "Deletes the game and all that belongs to it, for good. Only this action's receipt stays.",
    payload: z.strictObject({}),
  },
  outage: {
    by: "server",
    about: "Gives a timed game back the time for which a local server was down.",
    payload: z.strictObject({ ms: z.int().min(0) }),
  },
} as const;

function afterOutage<State>({ timer }: AnyGame<State>, state: State, action: Action): Result<Outcome<State>> {
  const move = parseMove({ outage: engineActions.outage }, action);
  return move.ok ? ok({ state: timer?.postpone?.(state, move.value.payload.ms) ?? state }) : move;
}

function moveOf<State>(game: AnyGame<State>, action: Action): Result<never> {
  const { id, uid, type, payload, at, now, rulesVersion, erased, whileHalted } = action;
  return parseMove(game.contract.actions, {
    id,
    uid,
    type,
    payload,
    at,
    now,
    rulesVersion,
    erased,
    whileHalted,
  }) as Result<never>;
}

function apply<State>(game: AnyGame<State>, state: State | undefined, input: Input): Result<Outcome<State>> {
  if (input.kind === "open" && state === undefined) {
    const move = moveOf(game, input);
    return move.ok ? game.open(move.value, { id: input.unitId, seed: input.seed }) : move;
  }
  if (state === undefined) return NO_SUCH_GAME;
  if (input.kind === "timer") return ok(required(game.timer, "timer").fire(state, input));
  if (input.kind === "fields") return required(game.fields, "fields").apply(state, input);
  if (input.type === "create") return ALREADY_EXISTS;
  if (input.type === "outage") return afterOutage(game, state, input);
  const move = moveOf(game, input);
  return move.ok ? game.act(state, move.value) : move;
}

/** The whole rule book of a game as one pure function. */
export function referee<State>(
  game: AnyGame<State>,
  state: State | undefined,
  input: Input,
): Result<Outcome<State>> {
  // Who may create a game is a matter of claims, which only the security rules can see.
  if (state !== undefined && input.kind === "action" && input.type !== "create") {
    const by = input.type === "outage" ? engineActions.outage.by : game.contract.actions[input.type]?.by;
    // Finding a role may cost a read.
    const isOpenToSender = by === "anyone" || input.uid === SERVER;
    const forbidden = by && !isOpenToSender && unlessSentBy(by, input, game.roleOf(state, input.uid));
    if (forbidden) return forbidden;
  }
  return apply(game, state, input);
}

/** A game as a unit whose log holds the inputs that were applied. Their senders were checked at the time. */
export function unitOf<State>(game: AnyGame<State>): UnitType<State, Input> {
  const outcomeOf = (state: State | undefined, input: Input, rulesVersion?: number): Outcome<State> => {
    const outcome = apply(game, state, { ...input, rulesVersion });
    if (outcome.ok) return outcome.value;
    throw new Error(`The rules refuse a logged input: ${outcome.refusal.message}`);
  };
  return { ...game, outcomeOf, evolve: (...step) => outcomeOf(...step).state };
}
