// Which backend a command works on.
import { Option } from "commander";
import { existsSync, statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { show } from "../../functions/src/core/index.js";
import { DataFolder, openForReading, openOffline, remoteAdmin } from "../../server/index.js";
import { askHub, type Emulators } from "../emulators/running.js";
import { DATA_FOLDER } from "../options.js";
import { oldSavesIn } from "../serve/oldSaves.js";
import { UserError } from "../userError.js";
import { isRunning, readLocator } from "./locator.js";
import { serverTarget, type ServerTarget } from "./serverTarget.js";
import type { Target } from "./target.js";

const PATIENCE_MS = 20_000;

export const projectOption = (): Option =>
  new Option("--project <id>", "a deployed Firebase project, in place of the backend that runs here");

export const dataOption = (): Option =>
  new Option(
    "--data <folder>",
    "the server of this data folder; to read, also the folder alone or a backup",
  ).conflicts("project");

export interface TargetOptions {
  readonly project?: string;
  readonly data?: string;
  readonly apiKey?: string;
}

/** The server that runs on a folder, if one does. */
export async function serverOn(folder: DataFolder): Promise<ServerTarget | undefined> {
  const note = folder.note();
  if (!note || !isRunning(note.pid)) return undefined;
  const url = `http://127.0.0.1:${note.port}`;
  const admin = remoteAdmin(url, note.key);
  const answers = await Promise.race([
    admin.get([]).catch(() => undefined),
    setTimeout(PATIENCE_MS, undefined, { ref: false }),
  ]);
  return answers && serverTarget({ admin, url, folder, name: folder.path });
}

/** A data folder or a backup as it is at this moment, for reading only. */
export function fileTarget(path: string): ServerTarget {
  const db = openForReading(databaseAt(path));
  return serverTarget({
    admin: openOffline(db),
    name: path,
    folder: new DataFolder(path),
    onClose: () => db.close(),
  });
}

/** The database of a data folder, or a backup itself. */
export function databaseAt(path: string): string {
  if (!existsSync(path)) throw new UserError(`${path}: there is no such file or folder.`);
  if (!statSync(path).isDirectory()) return path;
  const folder = new DataFolder(path);
  if (folder.hasDatabase) return folder.database;
  if (oldSavesIn(folder).length === 0) throw new UserError(`${path} holds no games.`);
  throw new UserError(
    `${path} was saved by an earlier release. Convert it first: roundkeeper start --data ${path}`,
  );
}

async function runningEmulators(): Promise<Emulators | undefined> {
  // `firebase emulators:exec` sets these two.
  const { FIREBASE_EMULATOR_HUB: named, GCLOUD_PROJECT: projectId } = process.env;
  const hub = named || readLocator()?.hub;
  return hub ? askHub(hub, named ? projectId : undefined).catch(() => undefined) : undefined;
}

/** The server of this folder's data, or else the one that was started last. */
export async function runningServer(): Promise<ServerTarget | undefined> {
  const noted = readLocator()?.folder;
  return (
    (await serverOn(new DataFolder(DATA_FOLDER))) ?? (noted ? serverOn(new DataFolder(noted)) : undefined)
  );
}

/** Firebase Auth is slow to load, which other backends should not pay for. */
const firebase = (): Promise<typeof import("./firebaseTarget.js")> => import("./firebaseTarget.js");

export async function runningBackend(): Promise<Target | undefined> {
  const server = process.env.FIREBASE_EMULATOR_HUB ? undefined : await runningServer();
  if (server) return server;
  const emulators = await runningEmulators();
  return emulators && (await firebase()).emulatorTarget(emulators);
}

/** No setting or variable can point a command at a real project: only `--project` does. */
async function locateProject(project: string, apiKey: string | undefined): Promise<Target> {
  if (!/^[a-z][a-z0-9-]{4,29}$/.test(project))
    throw new UserError(`--project: ${show(project)} is not the id of a Firebase project.`);
  if (!project.startsWith("demo-")) return (await firebase()).projectTarget(project, apiKey);
  const emulators = await runningEmulators();
  if (!emulators)
    throw new UserError("No emulators are running. Start them with `npm start -- --emulators`.");
  return (await firebase()).emulatorTarget({ ...emulators, projectId: project });
}

async function locate({ project, data, apiKey }: TargetOptions, onlyReads: boolean): Promise<Target> {
  if (project !== undefined) return locateProject(project, apiKey);
  const running = await (data === undefined ? runningBackend() : serverOn(new DataFolder(data)));
  if (running) return running;
  if (onlyReads && (data !== undefined || existsSync(DATA_FOLDER))) return fileTarget(data ?? DATA_FOLDER);
  throw new UserError(
    data === undefined
      ? "No backend is running. Start one with `npm start -- --serve`, or name a project with --project."
      : `No server runs on ${data}. Start one with \`npm start -- --data ${data}\`.`,
  );
}

/** gRPC's NOT_FOUND, PERMISSION_DENIED, UNAVAILABLE and UNAUTHENTICATED. */
const UNREACHABLE = [5, 7, 14, 16];

function isUnreachable(error: unknown): error is Error {
  const { code, message } = error as { code?: unknown; message?: unknown };
  return (
    UNREACHABLE.includes(Number(code)) ||
    /default credentials|invalid_grant|^app\/|^auth\/(insufficient-permission|internal-error)/.test(
      `${String(code)} ${String(message)}`,
    )
  );
}

type Work<T> = (target: Target) => Promise<T>;

async function workOn<T>(target: Target, work: Work<T>): Promise<T> {
  try {
    return await work(target);
  } catch (error) {
    if (!isUnreachable(error)) throw error;
    if (target.kind === "emulators") throw new UserError(`Cannot reach the emulators: ${error.message}`);
    throw new UserError(
      `Cannot reach ${target.name}: ${error.message}\nSign in with \`gcloud auth application-default login\`, as someone with ` +
        "the IAM roles Cloud Datastore User, Firebase Authentication Admin and Service Usage Consumer.",
    );
  } finally {
    await target.close();
  }
}

export async function withTarget<T>(options: TargetOptions, work: Work<T>): Promise<T> {
  return workOn(await locate(options, false), work);
}

/** For a command that only reads, and so needs no server. */
export async function readingFrom<T>(options: TargetOptions, work: Work<T>): Promise<T> {
  return workOn(await locate(options, true), work);
}
