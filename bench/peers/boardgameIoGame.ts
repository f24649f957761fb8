import type { Game } from "boardgame.io";
import type * as Core from "boardgame.io/core";
import { createRequire } from "node:module";
import { CONSUMERS, isAffordable, LISTINGS, WALLET, type Cart } from "./shop.js";

// As deployed: in development it also checks and freezes every state.
process.env.NODE_ENV = "production";
export const load = createRequire(import.meta.url);
const { INVALID_MOVE } = load("boardgame.io/core") as typeof Core;

export interface Shop {
  round: number;
  listings: readonly { brandId: string; price: number }[];
  consumers: ({ wallet: number; cart: readonly string[] } | null)[];
}

export function shopOf(listings: Shop["listings"] = LISTINGS): Game<Shop> {
  return {
    name: "shop",
    disableUndo: true,
    setup: () => ({
      round: 1,
      listings,
      consumers: Array.from({ length: CONSUMERS }, () => ({ wallet: WALLET, cart: [] })),
    }),
    turn: { activePlayers: { all: "shopping" } },
    playerView: ({ G, playerID }) => ({
      ...G,
      consumers: G.consumers.map((consumer, i) => (String(i) === playerID ? consumer : null)),
    }),
    moves: {
      cart: {
        // Without this it drops a move that crosses another player's.
        ignoreStaleStateID: true,
        move({ G, playerID }, cart: Cart) {
          const consumer = G.consumers[Number(playerID)];
          if (!consumer || cart.round !== G.round || !isAffordable(cart, G.listings, consumer.wallet))
            return INVALID_MOVE;
          consumer.cart = cart.brandIds;
        },
      },
    },
  };
}
