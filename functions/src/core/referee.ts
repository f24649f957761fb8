import { parseMove } from "./contract.js";
import type { Game, Outcome } from "./game.js";
import { SERVER, type Action, type Input } from "./input.js";
import { ok, refuse, required, type Result } from "./result.js";
import type { UnitType } from "./unit.js";

/** A game whose actions are not known to the compiler: what the runtime works with. */
export type AnyGame<State> = Omit<Game<State>, "open" | "act"> & {
  open(move: never, unit: { id: string; seed: string }): Result<Outcome<State>>;
  act(state: State, move: never): Result<Outcome<State>>;
};

function moveOf<State>(game: AnyGame<State>, action: Action): Result<never> {
  const { actions } = game.contract;
  const { id, uid, type, payload, at, now } = action;
  if (actions[type]?.by === "server" && uid !== SERVER)
    return refuse("not-allowed", "Only the server sends this.");
  return parseMove(actions, { id, uid, type, payload, at, now }) as Result<never>;
}

/** The whole rule book of a game as one pure function. Live play and replay both go through it. */
export function referee<State>(
  game: AnyGame<State>,
  state: State | undefined,
  input: Input,
): Result<Outcome<State>> {
  if (input.kind === "open" && state === undefined) {
    const move = moveOf(game, input);
    return move.ok ? game.open(move.value, { id: input.unitId, seed: input.seed }) : move;
  }
  if (state === undefined) return refuse("no-such-game", "There is no such game.");
  if (input.kind === "timer") return ok(required(game.timer, "timer").fire(state, input));
  if (input.kind === "fields") return required(game.fields, "fields").apply(state, input);
  if (input.type === "create") return refuse("already-exists", "This game has already been created.");
  const move = moveOf(game, input);
  return move.ok ? game.act(state, move.value) : move;
}

/** A game as a unit whose log holds the inputs that were applied. */
export function unitOf<State>(game: AnyGame<State>): UnitType<State, Input> {
  return {
    ...game,
    evolve(state, input) {
      const outcome = referee(game, state, input);
      if (!outcome.ok) throw new Error(`The rules refuse a logged input: ${outcome.refusal.message}`);
      return outcome.value.state;
    },
  };
}
