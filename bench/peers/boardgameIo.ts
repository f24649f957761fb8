// Its phones speak its protocol directly. Its own client does more work, which would take the cores from its server.
import type { State } from "boardgame.io";
import pMap from "p-map";
import { io, type Socket } from "socket.io-client";
import { times } from "../figure.js";
import type { Shop } from "./boardgameIoGame.js";
import { inMarkets, startPeer, type Contender, type Move } from "./contender.js";
import { cartFor, CONSUMERS } from "./shop.js";

export async function boardgameIo(...folder: string[]): Promise<Contender> {
  const { child, port, stop } = await startPeer("boardgameIo", ...folder);
  const url = `http://127.0.0.1:${port}`;
  const sockets: Socket[] = [];
  const leave = (): void => sockets.splice(0).forEach((socket) => socket.close());

  async function post(path: string, body: object): Promise<Record<string, string>> {
    const headers = { "Content-Type": "application/json" };
    const answer = await fetch(`${url}/games/shop/${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    return (await answer.json()) as Record<string, string>;
  }

  async function join(match: string, seat: number): Promise<Move> {
    const playerID = String(seat);
    const { playerCredentials: credentials } = await post(`${match}/join`, {
      playerID,
      playerName: playerID,
    });
    const socket = io(`${url}/shop`, { transports: ["websocket"], forceNew: true });
    sockets.push(socket);
    await new Promise((synced) =>
      socket.once("sync", synced).emit("sync", match, playerID, credentials, CONSUMERS),
    );
    let [moves, stateId] = [0, 0];
    let waiting: { items: number; answered: (value: unknown) => void } | undefined;
    socket.on("update", (_: string, { G, _stateID }: State<Shop>) => {
      stateId = _stateID;
      if (G.consumers[seat]?.cart.length === waiting?.items) waiting?.answered(undefined);
    });
    return () =>
      new Promise((answered) => {
        const cart = cartFor(moves++);
        waiting = { items: cart.brandIds.length, answered };
        const payload = { type: "cart", args: [cart], playerID, credentials };
        socket.emit("update", { type: "MAKE_MOVE", payload }, stateId, match, playerID);
      });
  }

  async function market(): Promise<Move[]> {
    const { matchID = "" } = await post("create", { numPlayers: CONSUMERS });
    // Its lobby loses a join that crosses another.
    return pMap(
      times(CONSUMERS, (seat) => seat),
      (seat) => join(matchID, seat),
      { concurrency: 1 },
    );
  }

  return {
    child,
    async seat(phones) {
      leave();
      return inMarkets(phones, market);
    },
    stop: () => (leave(), stop()),
  };
}
