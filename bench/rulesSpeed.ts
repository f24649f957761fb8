import type { Game } from "boardgame.io";
import type * as Core from "boardgame.io/core";
import type * as Internal from "boardgame.io/internal";
import { createRequire } from "node:module";
import { MemoryBackend } from "../testing/index.js";
import { referee, required, unitOf } from "../functions/src/core/index.js";
import { marketGame } from "../functions/src/market/game.js";
import { readState } from "../functions/src/runtime/index.js";
import { compare, millisecondsOf, type Figure } from "./figure.js";
import { marketBeforeCarts, type Shoppers } from "./setUp.js";

const CONSUMERS = 8;
const MOVES = 8000;
/** boardgame.io's state grows a little with each move, so both sides start again as often as a real game would. */
const MOVES_IN_A_GAME = 80;

interface Shop {
  round: number;
  listings: Shoppers["listings"];
  consumers: { wallet: number; cart: string[] }[];
}

/** The same move as its users would write it, on a state that holds only what the move needs. */
function onBoardgameIo({ listings, carts }: Shoppers): () => void {
  // As deployed: in development it also checks and freezes every state.
  process.env.NODE_ENV = "production";
  const load = createRequire(import.meta.url);
  const { INVALID_MOVE } = load("boardgame.io/core") as typeof Core;
  const { CreateGameReducer, InitializeGame } = load("boardgame.io/internal") as typeof Internal;
  const game: Game<Shop> = {
    disableUndo: true,
    setup: () => ({ round: 1, listings, consumers: carts.map(() => ({ wallet: 18, cart: [] })) }),
    turn: { activePlayers: { all: "shopping" } },
    moves: {
      cart({ G, playerID }, { round, brandIds }: { round: number; brandIds: string[] }) {
        const consumer = required(G.consumers[Number(playerID)], "consumer");
        const prices = brandIds.map(
          (id) => G.listings.find(({ brandId }) => brandId === id)?.price ?? Infinity,
        );
        if (round !== G.round || prices.reduce((a, b) => a + b, 0) > consumer.wallet) return INVALID_MOVE;
        consumer.cart = brandIds;
      },
    },
  };
  const reducer = CreateGameReducer({ game });
  const opening = InitializeGame({ game, numPlayers: CONSUMERS });
  return () => {
    let state = opening;
    for (let move = 0; move < MOVES_IN_A_GAME; move++) {
      const player = move % CONSUMERS;
      const payload = {
        type: "cart",
        args: [carts[player]?.payload],
        playerID: String(player),
        credentials: undefined,
      };
      state = reducer(state, { type: "MAKE_MOVE", payload });
    }
    if (state._stateID !== MOVES_IN_A_GAME) throw new Error("boardgame.io refused a move");
  };
}

/** Through the referee, as in a live game: each payload is parsed by its schema too. */
async function onRoundkeeper(backend: MemoryBackend, { path, carts }: Shoppers): Promise<() => void> {
  const opening = required(await readState(backend.store, unitOf(marketGame), path), "market");
  const at = backend.now();
  return () => {
    let state = opening;
    for (let move = 0; move < MOVES_IN_A_GAME; move++) {
      const { uid, type, payload } = required(carts[move % CONSUMERS], "cart");
      const outcome = referee(marketGame, state, {
        kind: "action",
        id: "move",
        uid,
        type,
        payload,
        at,
        now: at,
      });
      if (!outcome.ok) throw new Error(outcome.refusal.message);
      state = outcome.value.state;
    }
  };
}

async function movesPerSecond(playGame: () => void): Promise<number> {
  const milliseconds = await millisecondsOf(() => {
    for (let moves = 0; moves < MOVES; moves += MOVES_IN_A_GAME) playGame();
  });
  return (MOVES * 1000) / milliseconds;
}

export async function rulesSpeedup(): Promise<Figure> {
  const backend = new MemoryBackend();
  const shoppers = await marketBeforeCarts(backend, "speed", CONSUMERS);
  const [ours, theirs] = [await onRoundkeeper(backend, shoppers), onBoardgameIo(shoppers)];
  const { measured, baseline, ratio } = await compare(
    { warmUp: 2, measured: 7 },
    () => movesPerSecond(ours),
    () => movesPerSecond(theirs),
  );
  return { name: "rulesSpeedup", value: ratio, from: `${measured} over ${baseline} moves a second` };
}
