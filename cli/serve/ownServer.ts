import * as ours from "../../functions/src/index.js";
import { startServer, type Server, type ServerOptions } from "../../server/index.js";
import { serverTarget, type ServerTarget } from "../backend/serverTarget.js";

/** Runs our three games, and any others. What goes wrong in them is printed as lines of JSON. */
export function startGames(options: Partial<ServerOptions> = {}): Promise<Server> {
  const log: ServerOptions["log"] = (severity, event, details) => {
    if (severity !== "info") console.error(JSON.stringify({ time: new Date(), severity, event, ...details }));
  };
  return startServer({ log, ...options, triggers: { ...ours, ...options.triggers } });
}

/** A server that keeps nothing, and stops when the target is closed. */
export async function temporaryServer(): Promise<ServerTarget> {
  const server = await startGames();
  return serverTarget({
    admin: server.admin,
    url: server.url,
    name: "a temporary server",
    onClose: () => server.stop(),
  });
}
