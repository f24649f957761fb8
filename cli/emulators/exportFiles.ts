import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";

/** Firebase's standard emulator export, in memory: each file's contents, by its path within the export. */
export type ExportFiles = Readonly<Record<string, Buffer>>;

export const EXPORT_METADATA = "firebase-export-metadata.json";
export const FIRESTORE_EXPORT = "firestore_export";
export const AUTH_EXPORT = "auth_export";
export const ACCOUNTS = `${AUTH_EXPORT}/accounts.json`;

/** Every file in one part of the export that lies in `folder`. */
export async function readPart(folder: string, part: string): Promise<ExportFiles> {
  const files: Record<string, Buffer> = {};
  for (const entry of await readdir(join(folder, part), { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(folder, path).replaceAll(sep, "/")] = await readFile(path);
  }
  return files;
}

/** Returns once the files have reached the disk. */
export async function writeExport(folder: string, files: ExportFiles): Promise<void> {
  await Promise.all(
    Object.entries(files).map(async ([name, contents]) => {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), contents, { flush: true });
    }),
  );
}
