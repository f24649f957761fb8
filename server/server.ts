import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { PROTOCOL, type ServerInfo } from "../client/server/wire.js";
import { hostClaimOf, type GameDescription } from "../functions/src/core/index.js";
import {
  describeError,
  flattened,
  servedBy,
  TransientError,
  type Env,
  type ExportedTriggers,
} from "../functions/src/runtime/index.js";
import { accountCalls } from "./accounts/accountCalls.js";
import { Accounts, newToken } from "./accounts/accounts.js";
import { limitSockets } from "./address.js";
import { adminOf, type Admin } from "./admin.js";
import { Functions } from "./functions.js";
import { SERVER_LIMITS, type Limits } from "./limits.js";
import { routes } from "./routes.js";
import { GuardedStore } from "./sockets/guardedStore.js";
import { Listeners } from "./sockets/listeners.js";
import { Switchboard } from "./sockets/switchboard.js";
import { Turns } from "./sockets/turns.js";
import { emptyDatabase, openForWriting } from "./storage/databaseFile.js";
import { Journal } from "./storage/journal.js";
import { SqliteStore } from "./storage/sqliteStore.js";

const HEARTBEAT_MS = 1_000;
/** A request that has not arrived whole by then is dropped. */
const REQUEST_MS = 30_000;
/** So is a socket whose answer is not being read. */
const IDLE_MS = 300_000;

export interface ServerOptions {
  /** The functions that a deploy would export. */
  readonly triggers: ExportedTriggers;
  /** The database. Left out, nothing is kept. */
  readonly file?: string;
  readonly host?: string;
  /** Left out, any free one. */
  readonly port?: number;
  /** The folder of the built app. */
  readonly app?: string;
  /** The games for which the app makes a plain page. */
  readonly described?: readonly GameDescription[];
  /** Where phones reach the server, given its port. */
  readonly publicUrl?: (port: number) => string | undefined;
  readonly log: Env["log"];
  /** Runs when erased or deleted data has left the files. */
  readonly onScrubbed?: () => void;
  readonly limits?: Partial<Limits>;
  readonly systemTime?: () => number;
}

export interface Server {
  /** On loopback. */
  readonly url: string;
  readonly port: number;
  /** What a command must show. Each start has a new one. */
  readonly key: string;
  readonly admin: Admin;
  /** Rejects if the server has stopped by itself. All that it had acknowledged is on disk. */
  readonly failure: Promise<never>;
  stop(): Promise<void>;
}

/** Runs a deploy's triggers in this process, and serves phones, commands and the app on one port. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { file, host = "127.0.0.1", app, described = [], log } = options;
  const limits = { ...SERVER_LIMITS, ...options.limits };
  const triggers = flattened(options.triggers);
  const { contracts, queued } = await servedBy(triggers);
  // A write fails in this way only when the server is stopping, which has a message of its own.
  const report = (error: unknown): void =>
    void (error instanceof TransientError || log("error", "server-error", describeError(error)));

  const journal = new Journal(file ? openForWriting(file) : emptyDatabase(), options.systemTime);
  const { clock } = journal;
  const store = new SqliteStore(journal);
  store.scrubber.onScrubbed = options.onScrubbed;
  const accounts = new Accounts(journal, limits.linkDays);
  const turns = new Turns();
  const guarded = new GuardedStore(store, contracts, limits);
  const listeners = new Listeners(guarded, turns);
  store.listen((changes) => listeners.tell(changes));
  const functions = new Functions(triggers, queued, store, clock, turns, log);
  const switchboard = new Switchboard(accounts, {
    store: guarded,
    listeners,
    turns,
    journal,
    limits,
    report,
  });
  const roles = contracts.flatMap((contract) => hostClaimOf(contract) ?? []);
  const admin = adminOf(store, accounts, (schedule, time) => functions.fire(schedule, time), roles);

  const key = newToken();
  const id = String(journal.setting("id"));
  const portInUse = (): number => (http.address() as AddressInfo).port;
  const info = (): ServerInfo => ({
    id,
    protocol: PROTOCOL,
    now: Math.floor(clock.now()),
    publicUrl: options.publicUrl?.(portInUse()) ?? null,
  });
  const site = routes({ info, calls: accountCalls(accounts, limits), admin, key, app, described, report });
  const http = createServer(
    { requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS, connectionsCheckingInterval: 5_000 },
    site,
  );
  http.setTimeout(IDLE_MS);
  limitSockets(http, limits.sockets);
  http.on("connection", () => turns.noteArrival());
  http.on("upgrade", (request, stream, head) => switchboard.upgrade(request, stream, head));

  async function resume(): Promise<void> {
    turns.hold();
    await functions.resume();
    // The flush that ended one outage may have been long enough to begin another.
    if (clock.isStopped) return;
    turns.release();
    functions.runSchedules();
  }
  clock.onGap = () => void resume().catch(report);
  // Each flush notes the time, so after a kill the outage is known to a second.
  const heartbeat = setInterval(() => {
    journal
      .write(() => undefined)
      .then(() => {
        if (clock.isStopped) return;
        functions.runSchedules();
        store.scrubber.scrubIfAffordable();
      }, report);
  }, HEARTBEAT_MS);

  let stopped: Promise<unknown> | undefined;
  async function stop(): Promise<void> {
    if (!stopped) {
      clearInterval(heartbeat);
      stopped = new Promise((resolve) => http.close(resolve));
      switchboard.close();
      http.closeAllConnections();
      functions.stop();
      journal.close(() => store.scrubber.scrub());
    }
    await stopped;
  }
  const failure = journal.failure.finally(stop);
  failure.catch(() => undefined);

  try {
    await once(
      http.listen({ port: options.port ?? 0, host, backlog: limits.connections.server }),
      "listening",
    );
    await resume().catch((error: unknown) =>
      error instanceof TransientError ? failure : Promise.reject(error as Error),
    );
  } catch (error) {
    await stop();
    throw error;
  }
  return { url: `http://127.0.0.1:${portInUse()}`, port: portInUse(), key, admin, failure, stop };
}
