// boardgame.io's server without its sockets.
import type { State } from "boardgame.io";
import type * as Internal from "boardgame.io/internal";
import type * as Server from "boardgame.io/master";
import { cartAt, type Shoppers } from "../setUp.js";
import { load, shopOf } from "./boardgameIoGame.js";

const { createMatch, getFilterPlayerView } = load("boardgame.io/internal") as typeof Internal;
const { Master } = load("boardgame.io/master") as typeof Server;

/** Plays some moves from the opening. Its state grows a little with each, so a game is not played for ever. */
export type PlayMoves = (moves: number) => void | Promise<void>;

function moveOf(shoppers: Shoppers, move: number) {
  const player = String(move % shoppers.carts.length);
  const payload = { type: "cart", args: [cartAt(shoppers, move).payload], playerID: player, credentials: "" };
  return { type: "MAKE_MOVE" as const, payload };
}

/** Its server, with the state and the log stored as JSON, and each player sent their own view as JSON. */
export function onItsServer(shoppers: Shoppers): PlayMoves {
  const game = shopOf(shoppers.listings);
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
