import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { serverTarget } from "../../cli/backend/serverTarget.js";
import { backendOn } from "../../cli/backend/target.js";
import { startGames } from "../../cli/serve/ownServer.js";
import { ServerAccount } from "../../client/server/index.js";
import { PROTOCOL, TOKEN_PREFIX } from "../../client/server/wire.js";
import { startProcess, type ProcessOptions } from "../../bench/serverProcess.js";
import type { ServerOptions } from "../../server/index.js";

export const PASSWORD = "a long password";

/** A server in this process, for one test. An error in its log fails the test. */
export async function ownServer(options: Partial<ServerOptions> = {}) {
  const errors: object[] = [];
  const log = (severity, event, details) => severity === "error" && errors.push({ event, ...details });
  const server = await startGames({ log, ...options });
  const target = serverTarget({ admin: server.admin, url: server.url, name: "test" });
  onTestFinished(async () => {
    await target.close();
    await server.stop();
    expect(errors).toEqual([]);
  });
  return { ...server, ...backendOn(target), target };
}

/** The built command, in a process of its own. */
export async function builtServer(home: string, flags: string[] = [], options: Partial<ProcessOptions> = {}) {
  const server = await startProcess(["--no-samples", ...flags], { home, ...options });
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  return server;
}

export function memoryStorage() {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) };
}

/** Someone who has used a link. */
export async function accepted(url: string, link: string, email: string, password = PASSWORD) {
  const account = await ServerAccount.open(url);
  await account.acceptLink(link, email, password);
  return account;
}

/** A phone written from docs/protocol.md alone. `address` is what a proxy would say of it. */
export async function bareSocket(url: string, token: string, address?: string) {
  const headers = address ? { "X-Forwarded-For": address } : {};
  const socket = new WebSocket(`${url}/socket`, [PROTOCOL, TOKEN_PREFIX + token], { headers });
  onTestFinished(() => socket.terminate());
  const messages: any[][] = [];
  const waiting = new Map();
  socket.on("error", () => undefined);
  socket.on("message", (text: Buffer) => {
    messages.push(JSON.parse(text.toString()));
    for (const answer of messages.at(-1)!) waiting.get(answer.id)?.(answer);
  });
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  await Promise.race([once(socket, "message"), closed]);
  let lastId = 0;
  const call = (fields: object) =>
    new Promise<any>((resolve) => {
      waiting.set(++lastId, resolve);
      socket.send(JSON.stringify({ id: lastId, ...fields }));
    });
  return { socket, messages, closed, call };
}

export async function post(url: string, name: string, body: object = {}, headers = {}) {
  const response = await fetch(`${url}/api/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}
