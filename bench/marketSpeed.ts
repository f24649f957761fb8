import { required, type Data } from "../functions/src/core/index.js";
import { marketGame } from "../functions/src/market/index.js";
import { drainFor, statePath, type Doc, type Env } from "../functions/src/runtime/index.js";
import { MemoryBackend } from "../testing/index.js";
import { onItsServer, type PlayMoves } from "./peers/boardgameIoSteps.js";
import { CONSUMERS } from "./peers/shop.js";
import { compare, millisecondsOf, type Figure } from "./figure.js";
import { cartAt, marketBeforeCarts, type Shoppers } from "./setUp.js";

const GAMES = 15;
const MOVES_IN_A_GAME = 80;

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

export async function stepSpeedup(): Promise<Figure> {
  const backend = new MemoryBackend();
  const shoppers = await marketBeforeCarts(backend, "speed", CONSUMERS);
  const movesPerSecond = (play: PlayMoves) => async (): Promise<number> => {
    const milliseconds = await millisecondsOf(async () => {
      for (let game = 0; game < GAMES; game++) await play(MOVES_IN_A_GAME);
    });
    return (GAMES * MOVES_IN_A_GAME * 1000) / milliseconds;
  };
  const { measured, baseline, ratio } = await compare(
    { warmUp: 3, measured: 7 },
    movesPerSecond(throughWholeSteps(backend, shoppers)),
    movesPerSecond(onItsServer(shoppers)),
  );
  return { name: "stepSpeedup", value: ratio, from: `${measured} over ${baseline} moves a second` };
}
