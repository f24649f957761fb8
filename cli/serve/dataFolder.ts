import { subtle } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { z } from "zod";
import { isSame } from "../../functions/src/core/index.js";
import {
  ACCOUNTS,
  EXPORT_METADATA,
  readPart,
  writeExport,
  type ExportFiles,
} from "../emulators/exportFiles.js";
import { inPlainWords, onFile } from "../files/text.js";
import { UserError } from "../userError.js";
import { LOCK_FILE, lockFolder } from "./folderLock.js";
import type { Snapshot } from "./snapshot.js";

/** Each of these is a standard export. A save is written as `unfinished`, and only then takes its place. */
const [CURRENT, PREVIOUS, UNFINISHED] = ["current", "previous", "unfinished"];
const MANIFEST = "roundkeeper-save.json";
const PORTS = "roundkeeper-ports.json";
const MANIFEST_VERSION = 1;

const manifestSchema = z.object({
  version: z.number(),
  savedAt: z.iso.datetime(),
  sha256: z.record(z.string(), z.string()),
});
type Checksums = Readonly<Record<string, string>>;

const metadataSchema = z.object({
  firestore: z.object({ path: z.string(), metadata_file: z.string() }).optional(),
  auth: z.object({ path: z.string() }).optional(),
});

const port = z.int().min(1).max(65535);
const portsSchema = z.object({ hosting: port, auth: port, firestore: port });
export type Ports = z.infer<typeof portsSchema>;

/** A snapshot, and the folder that it was read from. */
export interface Save extends Snapshot {
  readonly folder: string;
}

async function checksumsOf(files: ExportFiles): Promise<Checksums> {
  const entries = Object.entries(files).map(async ([name, contents]) => {
    const digest = await subtle.digest("SHA-256", new Uint8Array(contents));
    return [name, Buffer.from(digest).toString("hex")] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** Firestore's own metadata holds the time of the export, so it differs even when the data does not. */
const dataIn = (checksums: Checksums): Checksums =>
  Object.fromEntries(Object.entries(checksums).filter(([name]) => !name.endsWith("export_metadata")));

function parsed<T>(schema: z.ZodType<T>, name: string, contents: Buffer | undefined): T {
  if (!contents) throw new Error(`${name} is missing`);
  try {
    return schema.parse(JSON.parse(contents.toString()));
  } catch {
    throw new Error(`${name} cannot be read`);
  }
}

/** Throws what is wrong with it. An export that Firebase made has no manifest, and so no checksums. */
async function readSave(folder: string): Promise<Save> {
  const contentsOf = (name: string): Buffer | undefined =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name)) : undefined;
  const { firestore, auth } = parsed(metadataSchema, EXPORT_METADATA, contentsOf(EXPORT_METADATA));
  let files: ExportFiles = { [EXPORT_METADATA]: readFileSync(join(folder, EXPORT_METADATA)) };
  for (const { path } of [firestore, auth].filter((part) => part !== undefined)) {
    if (!/^[\w-]+$/.test(path) || !existsSync(join(folder, path))) throw new Error(`${path} is missing`);
    files = { ...files, ...(await readPart(folder, path)) };
  }
  if (firestore && !files[firestore.metadata_file]) throw new Error(`${firestore.metadata_file} is missing`);
  if (auth) parsed(z.object({}), ACCOUNTS, files[ACCOUNTS]);
  if (!contentsOf(MANIFEST))
    return { folder, files, takenAt: statSync(join(folder, EXPORT_METADATA)).mtimeMs };

  const { version } = parsed(manifestSchema.pick({ version: true }), MANIFEST, contentsOf(MANIFEST));
  if (version > MANIFEST_VERSION) {
    throw new UserError(`${folder} was saved by a newer release. Upgrade Roundkeeper. Nothing was changed.`);
  }
  const { savedAt, sha256 } = parsed(manifestSchema, MANIFEST, contentsOf(MANIFEST));
  const found = await checksumsOf(files);
  const changed = Object.keys(sha256).find((name) => found[name] !== sha256[name]);
  if (changed) throw new Error(`${changed} ${found[changed] ? "is not as it was saved" : "is missing"}`);
  return { folder, files, takenAt: Date.parse(savedAt) };
}

/** An export that someone else made: the folder itself, or the only one that it holds. It is never changed. */
function foreignExport(folder: string): string | undefined {
  if (existsSync(join(folder, EXPORT_METADATA))) return folder;
  const held = readdirSync(folder).filter(
    (name) =>
      !/^(previous$|unfinished$|damaged)/.test(name) && existsSync(join(folder, name, EXPORT_METADATA)),
  );
  if (held.length <= 1) return held[0] && join(folder, held[0]);
  throw new UserError(`${folder} holds several exports: ${held.join(", ")}. Name one of them with --data.`);
}

/** Saves replace folders by name, so they must not land among someone's own files. */
function assertUsable(folder: string): void {
  const isOurs = (path: string): boolean =>
    [PORTS, `${CURRENT}/${MANIFEST}`, `${PREVIOUS}/${MANIFEST}`].some((name) => existsSync(join(path, name)));
  const parent = dirname(resolve(folder));
  if ([CURRENT, PREVIOUS].includes(basename(resolve(folder))) && isOurs(parent)) {
    throw new UserError(
      `${folder} is one save of a data folder. Use --data ${parent}, or a copy of the save.`,
    );
  }
  const names = readdirSync(folder).filter((name) => !name.startsWith(".") && name !== "lost+found");
  const isEmpty = names.every((name) => name === LOCK_FILE);
  const isInTheWay = names.includes(PREVIOUS) || names.includes(UNFINISHED);
  if (isEmpty || isOurs(folder) || (!isInTheWay && foreignExport(folder))) return;
  throw new UserError(
    `${folder} holds other files, and no saved games. Give --data a new or empty folder, or an emulator export.`,
  );
}

/** Where a local server keeps its games and accounts. A kill at any moment leaves a whole save in it. */
export class DataFolder {
  /** Of the save in `current`, once this server has written it. */
  private checksums: Checksums | undefined;

  private constructor(
    readonly path: string,
    readonly close: () => void,
  ) {}

  static async open(path: string): Promise<DataFolder> {
    onFile(path, () => mkdirSync(path, { recursive: true, mode: 0o700 }));
    const isNew = onFile(path, () => readdirSync(path).length === 0);
    assertUsable(path);
    // It holds players' data, so it stays out of whatever repository it lies in.
    if (isNew) onFile(path, () => writeFileSync(join(path, ".gitignore"), "*\n"));
    const release = await lockFolder(path).catch((error: unknown) =>
      Promise.reject(inPlainWords(path, error)),
    );
    return new DataFolder(path, release);
  }

  /** The newest save, if there is one. A damaged one is never passed over silently. */
  async load(): Promise<Save | undefined> {
    const [current, previous] = [join(this.path, CURRENT), join(this.path, PREVIOUS)];
    const folder = [current, previous].find((path) => existsSync(path)) ?? foreignExport(this.path);
    if (!folder) return undefined;
    try {
      return await readSave(folder);
    } catch (error) {
      if (error instanceof UserError) throw error;
      const before = folder === current ? await readSave(previous).catch(() => undefined) : undefined;
      const remedy = before
        ? `The save of ${new Date(before.takenAt).toISOString()} is whole. To go on from it, rename ${current} to "damaged".`
        : "Put a backup in its place, or choose another folder with --data.";
      throw new UserError(
        `The save in ${folder} is damaged: ${(error as Error).message}. Nothing was changed.\n${remedy}`,
      );
    }
  }

  async save({ files, takenAt }: Snapshot): Promise<void> {
    const at = (...names: string[]): string => join(this.path, ...names);
    const checksums = await checksumsOf(files);
    const manifest = (sha256: Checksums): Buffer => {
      const savedAt = new Date(takenAt).toISOString();
      return Buffer.from(JSON.stringify({ version: MANIFEST_VERSION, savedAt, sha256 }, null, 2));
    };
    await rm(at(UNFINISHED), { recursive: true, force: true });
    if (
      this.checksums &&
      isSame(dataIn(checksums), dataIn(this.checksums)) &&
      existsSync(at(CURRENT, MANIFEST))
    ) {
      // An idle server spares the disk, and only notes that it is still up.
      await writeFile(at(UNFINISHED), manifest(this.checksums), { flush: true });
      return rename(at(UNFINISHED), at(CURRENT, MANIFEST));
    }
    await writeExport(at(UNFINISHED), { ...files, [MANIFEST]: manifest(checksums) });
    if (existsSync(at(CURRENT))) {
      await rm(at(PREVIOUS), { recursive: true, force: true });
      await rename(at(CURRENT), at(PREVIOUS));
    }
    await rename(at(UNFINISHED), at(CURRENT));
    this.checksums = checksums;
  }

  /** The ports of this folder's first server. A browser keeps an account for one address alone. */
  ports(): Ports | undefined {
    try {
      return parsed(portsSchema, PORTS, readFileSync(join(this.path, PORTS)));
    } catch {
      return undefined;
    }
  }

  notePorts(ports: Ports): void {
    const file = join(this.path, PORTS);
    if (!this.ports()) onFile(file, () => writeFileSync(file, JSON.stringify(ports)));
  }
}
