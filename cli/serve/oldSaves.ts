// Before it had a server of its own, Roundkeeper kept a data folder as exports of Google's emulators.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { z } from "zod";
import type { DataFolder } from "../../server/index.js";
import { onFile } from "../files/fileErrors.js";
import { UserError } from "../userError.js";

export const EXPORT_METADATA = "firebase-export-metadata.json";
const MANIFEST = "roundkeeper-save.json";
const [PORTS, LOCK] = ["roundkeeper-ports.json", "roundkeeper.lock"];

export const isPartOfExport = (name: string): boolean => name === EXPORT_METADATA || name.endsWith("_export");
const isExport = (folder: string): boolean => existsSync(join(folder, EXPORT_METADATA));

/** The files and folders in it that an earlier release, or `firebase emulators:export`, has written. */
export function oldSavesIn(folder: DataFolder): string[] {
  const names = folder.strangeFiles();
  const isSave = (name: string): boolean => isPartOfExport(name) || isExport(join(folder.path, name));
  if (!names.some((name) => isSave(name) || name === PORTS)) return [];
  return names.filter(
    (name) => isSave(name) || [PORTS, LOCK, "current", "previous", "unfinished", "damaged"].includes(name),
  );
}

const asideOf = (folder: DataFolder): string => `${resolve(folder.path)}-old-saves`;

export function oldSavesWarning(folder: DataFolder): string[] {
  const aside = asideOf(folder);
  const warning = `${aside} holds the saves from before the conversion, with passwords in plain text and all that was erased since. Delete it once you have checked your games.`;
  return existsSync(aside) ? [warning] : [];
}

export function moveOldSavesAside(folder: DataFolder): void {
  const [names, aside] = [oldSavesIn(folder), asideOf(folder)];
  if (names.length === 0) return;
  const taken = names.find((name) => existsSync(join(aside, name)));
  if (taken)
    throw new UserError(
      `${join(aside, taken)} is in the way of ${join(folder.path, taken)}. Move one of them.`,
    );
  onFile(aside, () => {
    mkdirSync(aside, { recursive: true, mode: 0o700 });
    writeFileSync(join(aside, ".gitignore"), "*\n");
    for (const name of names) renameSync(join(folder.path, name), join(aside, name));
  });
}

function parsed<T>(schema: z.ZodType<T>, folder: string, name: string): T {
  if (!existsSync(join(folder, name))) throw new Error(`${name} is missing`);
  try {
    return schema.parse(JSON.parse(readFileSync(join(folder, name), "utf8")));
  } catch {
    throw new Error(`${name} cannot be read`);
  }
}

/** The port at which phones knew an earlier release's server. */
export function oldPortOf({ path }: DataFolder): number | undefined {
  try {
    return parsed(z.object({ hosting: z.int() }), path, PORTS).hosting;
  } catch {
    return undefined;
  }
}

/** Throws what is wrong with it. An export that Firebase made has no manifest, and so no checksums. */
function timeOfWhole(save: string): number {
  const part = z.object({ path: z.string(), metadata_file: z.string().optional() }).optional();
  const { firestore, auth } = parsed(z.object({ firestore: part, auth: part }), save, EXPORT_METADATA);
  if (firestore && !existsSync(join(save, firestore.metadata_file ?? firestore.path)))
    throw new Error(`${firestore.metadata_file} is missing`);
  if (auth) parsed(z.object({}), save, `${auth.path}/accounts.json`);
  if (!existsSync(join(save, MANIFEST))) return statSync(join(save, EXPORT_METADATA)).mtimeMs;
  const { savedAt, sha256 } = parsed(
    z.object({ savedAt: z.iso.datetime(), sha256: z.record(z.string(), z.string()) }),
    save,
    MANIFEST,
  );
  for (const [name, sum] of Object.entries(sha256)) {
    if (!existsSync(join(save, name))) throw new Error(`${name} is missing`);
    if (
      createHash("sha256")
        .update(readFileSync(join(save, name)))
        .digest("hex") !== sum
    )
      throw new Error(`${name} is not as it was saved`);
  }
  return Date.parse(savedAt);
}

/** The save that an earlier release would have opened. A damaged one is never passed over silently. */
export function newestSave(folder: DataFolder): { path: string; savedAt: number } | undefined {
  const at = (name: string): string => join(folder.path, name);
  const names = oldSavesIn(folder);
  const others = names.filter((name) => !/^(unfinished$|damaged)/.test(name) && isExport(at(name))).map(at);
  const own = ["current", "previous"].filter((name) => names.includes(name)).map(at);
  const [path] = [...own, ...(isExport(folder.path) ? [folder.path] : others)];
  if (path === undefined) return undefined;
  if (others[0] === path && own.length === 0 && others.length > 1) {
    throw new UserError(
      `${folder.path} holds several exports: ${others.map((one) => basename(one)).join(", ")}. Name one of them with --data.`,
    );
  }
  try {
    return { path, savedAt: timeOfWhole(path) };
  } catch (error) {
    const remedy =
      own.length > 1
        ? `To go on from the save before it, rename ${path} to "damaged".`
        : "Put a backup in its place.";
    throw new UserError(
      `The save in ${path} is damaged: ${(error as Error).message}. Nothing was changed.\n${remedy}`,
    );
  }
}
