import { mkdtempSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { describeGame, ROLES } from "../../functions/src/core/index.js";
import { DataFolder, newAccount, type Admin, type Server } from "../../server/index.js";
import { writeLocator } from "../backend/locator.js";
import { serverTarget } from "../backend/serverTarget.js";
import { backendOn } from "../backend/target.js";
import { onFile } from "../files/fileErrors.js";
import { loadModules } from "../modules.js";
import { DEFAULT_PORT } from "../options.js";
import { packageFile } from "../packageFiles.js";
import { UserError } from "../userError.js";
import { linkAt, linksForLockedOutHosts } from "./links.js";
import { oldSavesWarning } from "./oldSaves.js";
import { openFolder } from "./openFolder.js";
import { startGames } from "./ownServer.js";
import { stopOnSignal } from "./signals.js";
import { UPGRADE_NOTES } from "../../functions/src/runtime/index.js";

export interface ServeOptions {
  /** Left out, nothing is kept. */
  readonly data?: string;
  readonly restore?: string;
  readonly port?: number;
  readonly lan?: boolean;
  /** Where a proxy offers the server. */
  readonly url?: string;
  readonly samples: boolean;
  readonly modules: readonly string[];
  /** For `roundkeeper dev`: print only the address of its page. */
  readonly dev?: boolean;
}

function networkUrls(port: number): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return addresses
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${port}`);
}

/** Commands find a server's key in its data folder, so one that keeps nothing still has a folder for that. */
function temporaryFolder(): DataFolder {
  const path = mkdtempSync(join(tmpdir(), "roundkeeper-"));
  process.on("exit", () => rmSync(path, { recursive: true, force: true }));
  return new DataFolder(path);
}

/** A browser keeps its account for one address only, so a folder keeps its port. Only a new one may take any. */
async function listen(
  start: (port: number) => Promise<Server>,
  wanted: number | undefined,
  isKnown: boolean,
): Promise<Server> {
  try {
    return await start(wanted ?? DEFAULT_PORT);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    if (wanted === undefined) return start(0);
    const cause =
      code === "EACCES"
        ? `This user may not listen on port ${wanted}.`
        : `Another program has taken port ${wanted}.`;
    const loss = isKnown
      ? " Phones know this folder's games at that port. At another, players need their rejoin codes."
      : "";
    throw new UserError(`${cause}${loss} Free it, or choose another with --port.`);
  }
}

/** The samples are hosted by the account that the first host's link will open. */
async function fillWithSamples({ admin, url }: Server): Promise<void> {
  const first = (await admin.namedAccounts()).find(({ isOwner }) => isOwner) ?? {
    ...newAccount(),
    roles: ROLES,
    isOwner: true,
  };
  await admin.saveAccount(first);
  const backend = backendOn(serverTarget({ admin, url, name: "the server", hostUid: first.uid }));
  await (await import("./samples.js")).playSamples(backend).finally(() => backend.close());
}

async function firstHostLink(admin: Admin): Promise<string | undefined> {
  const owner = (await admin.namedAccounts()).find(({ isOwner }) => isOwner);
  return owner?.password ? undefined : admin.addLink(owner?.uid ?? null, true);
}

/** Serves the app and the backend until a signal ends the process. */
export async function serve({
  data,
  restore,
  port,
  lan,
  url,
  samples,
  modules,
  dev,
}: ServeOptions): Promise<void> {
  const { games, triggers } = await loadModules(modules);
  if (modules.length > 0 && games.length === 0)
    throw new UserError(`${modules.join(", ")} has a contract, but no game. Name the file of its rules.`);
  const folder = data === undefined ? temporaryFolder() : new DataFolder(data);
  const opened = data === undefined ? undefined : await openFolder(folder, restore);
  const last = folder.note();
  const publicUrl = (inUse: number): string | undefined => url ?? (lan ? networkUrls(inUse)[0] : undefined);
  const start = (wanted: number): Promise<Server> =>
    startGames({
      file: opened && folder.database,
      host: lan ? "0.0.0.0" : undefined,
      port: wanted,
      app: packageFile("dist/web"),
      triggers,
      described: games.map(({ contract }) => describeGame(contract)),
      publicUrl,
      onScrubbed: () => oldSavesWarning(folder).forEach((line) => console.error(line)),
    });
  const known = last?.port ?? opened?.oldPort;
  const server = await listen(start, port ?? known, known !== undefined && (port ?? known) === known);
  stopOnSignal(() => server.stop());
  const { admin, key } = server;
  const phonesUrl = publicUrl(server.port);
  onFile(folder.path, () =>
    folder.writeNote({
      port: server.port,
      key,
      pid: process.pid,
      url: phonesUrl ?? last?.url,
      modules: modules.map((file) => resolve(file)),
    }),
  );
  writeLocator({ folder: resolve(folder.path) });

  if (samples && (await admin.pathsAfter("")).every((path) => path.startsWith(`${UPGRADE_NOTES}/`))) {
    console.log(`The app is at ${server.url} while the samples play.\n`);
    await Promise.race([server.failure, fillWithSamples(server)]);
  }
  const lines = opened?.conversion ? [opened.conversion] : [];
  if (opened?.conversion) {
    const collections = (await import("../games.js")).contracts.map(({ collection }) => collection);
    lines.push(...(await linksForLockedOutHosts(admin, phonesUrl ?? server.url, collections)), "");
  }
  const link = await firstHostLink(admin);
  const phonesUrls = [...(url ? [url] : []), ...(lan ? networkUrls(server.port) : [])];
  lines.push(`Play in a browser: ${server.url}`, ...phonesUrls.map((one) => `On a phone:        ${one}`));
  if (link) lines.push(`Become the host:   ${linkAt(url ?? server.url, link)}  (it works once)`);
  lines.push(
    data === undefined
      ? "Ctrl-C stops the server. Nothing is kept, so export first."
      : `Games are kept in: ${data}\nCtrl-C stops the server.`,
  );
  if (phonesUrl && last?.url && !phonesUrls.includes(last.url)) {
    lines.push(
      `Warning: phones knew this server as ${last.url}. At its new address, players need their rejoin codes.`,
    );
  }
  const devLines = [
    `Play in a browser: ${server.url}/#/dev/${link ?? ""}`,
    "Each save reloads the game. Ctrl-C stops, and keeps nothing.",
  ];
  console.log([...(dev ? devLines : lines), ...oldSavesWarning(folder), ""].join("\n"));
  await server.failure.finally(opened?.release);
}
