// A consumer's cart as boardgame.io's users would write it, on a state that holds only what the move needs.
import type { Game, State } from "boardgame.io";
import type * as Core from "boardgame.io/core";
import type * as Internal from "boardgame.io/internal";
import type * as Server from "boardgame.io/master";
import { createRequire } from "node:module";
import { required } from "../functions/src/core/index.js";
import { cartAt, type Shoppers } from "./setUp.js";

// As deployed: in development it also checks and freezes every state.
process.env.NODE_ENV = "production";
const load = createRequire(import.meta.url);
const { INVALID_MOVE } = load("boardgame.io/core") as typeof Core;
const { CreateGameReducer, InitializeGame, createMatch, getFilterPlayerView } = load(
  "boardgame.io/internal",
) as typeof Internal;
const { Master } = load("boardgame.io/master") as typeof Server;

interface Shop {
  round: number;
  listings: Shoppers["listings"];
  consumers: ({ wallet: number; cart: string[] } | null)[];
}

/** Plays some moves from the opening. Its state grows a little with each, so a game is not played for ever. */
export type PlayMoves = (moves: number) => void | Promise<void>;

function shopOf({ listings, carts }: Shoppers): Game<Shop> {
  return {
    disableUndo: true,
    setup: () => ({ round: 1, listings, consumers: carts.map(() => ({ wallet: 18, cart: [] })) }),
    turn: { activePlayers: { all: "shopping" } },
    playerView: ({ G, playerID }) => ({
      ...G,
      consumers: G.consumers.map((consumer, i) => (String(i) === playerID ? consumer : null)),
    }),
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
}

function moveOf(shoppers: Shoppers, move: number) {
  const player = String(move % shoppers.carts.length);
  const payload = { type: "cart", args: [cartAt(shoppers, move).payload], playerID: player, credentials: "" };
  return { type: "MAKE_MOVE" as const, payload };
}

export function onItsReducer(shoppers: Shoppers): PlayMoves {
  const game = shopOf(shoppers);
  const reducer = CreateGameReducer({ game });
  const opening = InitializeGame({ game, numPlayers: shoppers.carts.length });
  return (moves) => {
    let state = opening;
    for (let move = 0; move < moves; move++) state = reducer(state, moveOf(shoppers, move));
    if (state._stateID !== moves) throw new Error("boardgame.io refused a move");
  };
}

/** Its server, with the state and the log stored as JSON, and each player sent their own view as JSON. */
export function onItsServer(shoppers: Shoppers): PlayMoves {
  const game = shopOf(shoppers);
  const match = createMatch({
    game,
    numPlayers: shoppers.carts.length,
    setupData: undefined,
    unlisted: true,
  });
  if (!("initialState" in match)) throw new Error(match.setupDataError);
  const [opening, metadata] = [JSON.stringify(match.initialState), JSON.stringify(match.metadata)];
  let stored = opening;
  const sent: string[] = [];
  const storage = {
    type: () => 1,
    fetch: (_: string, wanted: { state?: boolean }) =>
      Promise.resolve<unknown>(
        wanted.state ? { state: JSON.parse(stored) as State } : { metadata: JSON.parse(metadata) as unknown },
      ),
    setState(_: string, state: State, log: unknown) {
      [stored] = [JSON.stringify(state), JSON.stringify(log)];
      return Promise.resolve();
    },
    setMetadata: (_: string, data: unknown) => Promise.resolve(JSON.stringify(data)),
  };
  const viewFor = getFilterPlayerView(game);
  const master = new Master(game, storage as never, {
    send: () => undefined,
    sendAll: (update) =>
      shoppers.carts.forEach((_, i) => (sent[i] = JSON.stringify(viewFor(String(i), update)))),
  });
  return async (moves) => {
    stored = opening;
    for (let move = 0; move < moves; move++) {
      const action = moveOf(shoppers, move);
      await master.onUpdate(action, move, "match", action.payload.playerID);
    }
    if ((JSON.parse(stored) as State)._stateID !== moves || sent.length === 0)
      throw new Error("boardgame.io refused a move");
  };
}
