import { referee, required, type Data } from "../functions/src/core/index.js";
import { marketGame } from "../functions/src/market/index.js";
import { drainFor, readState, statePath, type Doc, type Env } from "../functions/src/runtime/index.js";
import { MemoryBackend } from "../testing/index.js";
import { onItsReducer, onItsServer, type PlayMoves } from "./boardgameIo.js";
import { compare, millisecondsOf, type Figure } from "./figure.js";
import { cartAt, marketBeforeCarts, type Shoppers } from "./setUp.js";

const CONSUMERS = 8;
const MOVES_IN_A_GAME = 80;

/** Through the referee alone: each payload is parsed by its schema, and its sender's role is checked. */
async function throughTheRules(backend: MemoryBackend, shoppers: Shoppers): Promise<PlayMoves> {
  const opening = required(await readState(backend.store, marketGame, shoppers.path), "market");
  const at = backend.now();
  return (moves) => {
    let state = opening;
    for (let move = 0; move < moves; move++) {
      const outcome = referee(marketGame, state, {
        kind: "action",
        id: "move",
        ...cartAt(shoppers, move),
        at,
        now: at,
      });
      if (!outcome.ok) throw new Error(outcome.refusal.message);
      state = outcome.value.state;
    }
  };
}

/** Through the deployed handler, with no cached state, on a store that only turns each write into JSON. */
function throughWholeSteps(backend: MemoryBackend, shoppers: Shoppers): PlayMoves {
  const { path } = shoppers;
  const opening = required(backend.store.peek(statePath(path)), "state");
  const root = required(backend.store.peek(path), "market");
  const readAt = backend.now();
  let [state, action, applied] = [opening, opening, 0];
  const env: Env = {
    ...backend.env,
    cache: undefined,
    store: {
      ...backend.env.store,
      get: () => Promise.resolve({ docs: [state, root], readAt }),
      query: () => Promise.resolve({ docs: [action], readAt }),
      commit(writes) {
        const [saved, ...others] = writes as readonly { data: Data }[];
        state = { ...state, data: required(saved, "state").data };
        JSON.stringify(others);
        if (others.some(({ data }) => data.status === "applied")) applied++;
        return Promise.resolve();
      },
    },
  };
  const actionAt = (move: number): Doc => ({
    ...opening,
    path: `${path}/actions/move`,
    id: "move",
    data: { ...cartAt(shoppers, move), status: "pending", createdAt: new Date(opening.createdAt) },
  });
  return async (moves) => {
    [state, applied] = [opening, 0];
    for (let move = 0; move < moves; move++) await drainFor(env, marketGame, (action = actionAt(move)).path);
    if (applied !== moves) throw new Error(`Only ${applied} of ${moves} moves were applied`);
  };
}

async function speedup(name: string, games: number, ours: PlayMoves, theirs: PlayMoves): Promise<Figure> {
  const movesPerSecond = (play: PlayMoves) => async (): Promise<number> => {
    const milliseconds = await millisecondsOf(async () => {
      for (let game = 0; game < games; game++) await play(MOVES_IN_A_GAME);
    });
    return (games * MOVES_IN_A_GAME * 1000) / milliseconds;
  };
  const { measured, baseline, ratio } = await compare(
    { warmUp: 3, measured: 7 },
    movesPerSecond(ours),
    movesPerSecond(theirs),
  );
  return { name, value: ratio, from: `${measured} over ${baseline} moves a second` };
}

export async function marketSpeed(): Promise<Figure[]> {
  const backend = new MemoryBackend();
  const shoppers = await marketBeforeCarts(backend, "speed", CONSUMERS);
  return [
    await speedup("stepSpeedup", 15, throughWholeSteps(backend, shoppers), onItsServer(shoppers)),
    await speedup("rulesSpeedup", 100, await throughTheRules(backend, shoppers), onItsReducer(shoppers)),
  ];
}
