// With a folder as its argument it stores its matches there, through node-persist, and otherwise in memory.
import type * as BoardgameIo from "boardgame.io/server";
import type { AddressInfo } from "node:net";
import { load, shopOf } from "./boardgameIoGame.js";

const { Server, FlatFile } = load("boardgame.io/server") as typeof BoardgameIo;
const [, , dir] = process.argv;
const server = Server({ games: [shopOf()], origins: [false], ...(dir && { db: new FlatFile({ dir }) }) });
// It hands this on to `listen`, and has no other way to stay on loopback.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } as never });
console.log(`port ${(appServer.address() as AddressInfo).port}`);
