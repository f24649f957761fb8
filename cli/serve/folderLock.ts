import { once } from "node:events";
import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo, type Server } from "node:net";
import { join } from "node:path";
import { isRunning, LOOPBACK } from "../emulators/running.js";
import { UserError } from "../userError.js";

export const LOCK_FILE = "roundkeeper.lock";

async function listen(port: number): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).listen(port, LOOPBACK);
  return once(server.unref(), "listening").then(
    () => server,
    () => undefined,
  );
}

/**
 * A folder belongs to the process that listens on the port named in its lock file. The system frees a port when
 * its process dies, and only then. A lock that expires would be lost by a server that is merely suspended, and
 * would hold up the restart after a crash. Returns the way to release it.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const file = join(folder, LOCK_FILE);
  const read = (): string => readFileSync(file, { encoding: "utf8", flag: "a+" });
  const noted = read();
  const [pid, port, path] = noted.split("\n");
  // A copy of a folder that is in use is free.
  const isNoted = path === realpathSync(folder);
  let server = isNoted ? await listen(Number(port)) : undefined;
  const isHeld = isNoted && !server && isRunning(Number(pid));
  if (!isHeld) server ??= await listen(0);
  if (!server || read() !== noted) {
    server?.close();
    throw new UserError(
      `${folder} is in use by another Roundkeeper server (process ${read().split("\n")[0]}). ` +
        "Stop that one, or choose another folder with --data.",
    );
  }
  writeFileSync(file, [process.pid, (server.address() as AddressInfo).port, realpathSync(folder)].join("\n"));
  return () => void server.close();
}
