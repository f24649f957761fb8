import { Client, type Room } from "colyseus.js";
import { times } from "../figure.js";
import { inMarkets, startPeer, type Contender, type Move } from "./contender.js";
import { cartFor, CONSUMERS } from "./shop.js";

export async function colyseus(): Promise<Contender> {
  const { child, port, stop } = await startPeer("colyseus");
  const client = new Client(`ws://127.0.0.1:${port}`);
  const rooms: Room[] = [];
  const leave = (): Promise<unknown> => Promise.all(rooms.splice(0).map((room) => room.leave()));

  function phoneIn(room: Room): Move {
    rooms.push(room);
    let moves = 0;
    let answered: (value: unknown) => void;
    room.onMessage("counted", () => answered(undefined));
    return () => new Promise((resolve) => ((answered = resolve), room.send("cart", cartFor(moves++))));
  }

  async function market(): Promise<Move[]> {
    const first = await client.create("market");
    const others = await Promise.all(times(CONSUMERS - 1, () => client.joinById(first.roomId)));
    return [first, ...others].map(phoneIn);
  }

  return {
    child,
    async seat(phones) {
      await leave();
      return inMarkets(phones, market);
    },
    stop: () => leave().then(stop),
  };
}
