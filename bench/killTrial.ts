// Kills a server at random moments while phones play all three games on it. After each kill, the file that is left
// must hold every write and receipt that a phone has heard of, and every unit in it must pass its audit.
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileTarget } from "../cli/backend/locate.js";
import { serverTarget } from "../cli/backend/serverTarget.js";
import { backendOn } from "../cli/backend/target.js";
import { JsonFile } from "../cli/files/jsonFile.js";
import { WorldDriver } from "../cli/football/driver.js";
import { Catalogue } from "../cli/catalogue.js";
import { games } from "../cli/games.js";
import { NO_PROGRESS } from "../cli/output/progress.js";
import { packageFile } from "../cli/packageFiles.js";
import type { Transport } from "../client/common.js";
import { isSame, randomFor, required, type Data } from "../functions/src/core/index.js";
import { allDocs, auditUnit, getDoc, parentOf } from "../functions/src/runtime/index.js";
import { DataFolder, remoteAdmin, ServerError, type Admin } from "../server/index.js";
import { MemoryBackend, type Backend } from "../testing/index.js";
import { startProcess } from "./serverProcess.js";

/** A kill falls within this time of the phones' being back at play. */
const PLAY_MS = 1_500;
const WRITES_BEFORE = 10;

export interface Trial {
  /** The writes that were acknowledged, and the receipts that were heard. */
  heard: number;
  audits: number;
  finishedGames: number;
  readonly faults: string[];
}

/** What a phone has been told is stored at a path. Other fields may have come since. */
type Heard = readonly [path: string, fields: Data];

function noting(phone: Transport, heard: Heard[]): Transport {
  return {
    ...phone,
    async create(path, data) {
      await phone.create(path, data);
      heard.push([path, { uid: data.uid, type: data.type }]);
    },
    watch: (path, observer) =>
      phone.watch(path, {
        ...observer,
        next(data) {
          if (data?.settledAt) heard.push([path, { status: data.status, settledAt: data.settledAt }]);
          observer.next(data);
        },
      }),
  };
}

/** The phones come back by themselves. A script's own reads have to be asked again, with the new key. */
function patientAdmin(folder: DataFolder, url: string): Admin {
  const methodOf =
    (_: Admin, name: keyof Admin) =>
    async (...args: unknown[]): Promise<unknown> => {
      for (; ; await setTimeout(100)) {
        try {
          return await (remoteAdmin(url, folder.note()?.key ?? "")[name] as (...args: unknown[]) => unknown)(
            ...args,
          );
        } catch (error) {
          if (!(error instanceof ServerError)) throw error;
        }
      }
    };
  return new Proxy({} as Admin, { get: methodOf });
}

/** Each plays one game, and says whether that ended as it does undisturbed. */
async function scripts(): Promise<((backend: Backend) => Promise<boolean>)[]> {
  const replays = Object.entries({ flood: "workshop-2025.json", market: "sample-game.json" }).map(
    async ([game, name]) => {
      const file = JsonFile.read(packageFile("seed", game, name));
      const play = required(games.find((one) => one.name === game)?.prepare?.(file), game);
      const { json } = await play(new MemoryBackend({ callsAtOnce: 1 }), NO_PROGRESS);
      return async (backend: Backend) => isSame((await play(backend, NO_PROGRESS)).json, json);
    },
  );
  async function league(backend: Backend): Promise<boolean> {
    const world = await WorldDriver.create(backend, {
      name: "Trial",
      npcClubs: 6,
      settings: { league: true },
    });
    const { tick } = await world.advance("slot", 1);
    for (let slots = 0; slots < 10; slots++) await world.advance("slot", 1);
    return (await world.read()).tick === tick + 10;
  }
  return [...(await Promise.all(replays)), league];
}

/** @param audited The version of each state at its last audit. */
async function inspect(
  folder: DataFolder,
  heard: readonly Heard[],
  audited: Map<string, string>,
  trial: Trial,
): Promise<void> {
  const file = fileTarget(folder.path);
  for (const [path, fields] of heard) {
    const stored = (await getDoc(file.store, path))?.data;
    if (!isSame({ ...stored, ...fields }, stored)) trial.faults.push(`${path} was acknowledged, and is lost`);
  }
  trial.heard += heard.length;
  for (const { path, version } of await allDocs(file.store, {
    collection: "state",
    group: true,
    select: [],
  })) {
    if (audited.get(path) === version) continue;
    audited.set(path, version);
    const unit = parentOf(path);
    const { difference } = await auditUnit(
      file.store,
      required(new Catalogue().unitTypeAt(unit), `type of ${unit}`),
      unit,
    );
    if (difference) trial.faults.push(`${unit}: ${difference}`);
    trial.audits++;
  }
  await file.close();
}

/** @param home An empty folder. */
export async function killTrial(
  home: string,
  kills: number,
  seed: string,
  onKill?: (trial: Trial) => void,
): Promise<Trial> {
  const trial: Trial = { heard: 0, audits: 0, finishedGames: 0, faults: [] };
  const folder = new DataFolder(join(home, "data"));
  const flags = ["--no-samples", "--data", folder.path];
  let server = await startProcess([...flags, "--port", "0"], { home });
  const { url } = server;
  const heard: Heard[] = [];
  const audited = new Map<string, string>();
  let killed = 0;

  const playing = (await scripts()).map(async (play) => {
    while (killed < kills) {
      const target = serverTarget({ admin: patientAdmin(folder, url), url, name: url });
      const signIn: typeof target.signIn = async (...roles) => noting(await target.signIn(...roles), heard);
      if (!(await play(backendOn({ ...target, signIn }))))
        trial.faults.push("A game ended with other results");
      trial.finishedGames++;
      await target.close();
    }
  });
  async function killing(): Promise<void> {
    while (killed < kills) {
      while (heard.length < WRITES_BEFORE) await setTimeout(10);
      await setTimeout(randomFor(seed, killed).int(0, PLAY_MS));
      await server.stop("SIGKILL");
      // What is still on its way to a phone has been acknowledged too.
      await setTimeout(50);
      await inspect(folder, heard.splice(0), audited, trial);
      killed++;
      onKill?.(trial);
      server = await startProcess(flags, { home });
    }
  }
  try {
    await Promise.all([killing(), ...playing]);
  } finally {
    await server.stop();
  }
  await inspect(folder, heard, new Map(), trial);
  return trial;
}
