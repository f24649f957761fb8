import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { emptyDatabase, openForReading, type DataFolder, type Sqlite } from "../../server/index.js";
import { onFile } from "../files/fileErrors.js";
import { UserError } from "../userError.js";
import { moveOldSavesAside, newestSave, oldPortOf, oldSavesIn } from "./oldSaves.js";

export interface Opened {
  readonly release: () => void;
  /** Set if it has just been converted. */
  readonly conversion?: string;
  /** The port of an earlier release's server. */
  readonly oldPort?: number;
}

function assertUsable(folder: DataFolder): void {
  const { path } = folder;
  const parent = dirname(resolve(path));
  if (
    ["current", "previous"].includes(basename(resolve(path))) &&
    existsSync(join(parent, "roundkeeper-ports.json"))
  ) {
    throw new UserError(`${path} is one save of a data folder. Use --data ${parent}.`);
  }
  if (
    folder.hasDatabase ||
    onFile(path, () => folder.strangeFiles()).length === 0 ||
    oldSavesIn(folder).length > 0
  )
    return;
  throw new UserError(`${path} holds other files, and no saved games. Give --data a new or empty folder.`);
}

function fill(folder: DataFolder, db: Sqlite): void {
  onFile(folder.database, () => folder.fillFrom(db));
  db.close();
}

async function prepare(folder: DataFolder, backup: string | undefined): Promise<Omit<Opened, "release">> {
  const save = folder.hasDatabase ? undefined : newestSave(folder);
  if (backup !== undefined && (folder.hasDatabase || save)) {
    throw new UserError(
      `${folder.path} holds games already, and --restore replaces nothing. Give --data a new folder.`,
    );
  }
  const oldPort = oldPortOf(folder);
  let conversion: string | undefined;
  if (save) {
    const serves =
      oldPort !== undefined &&
      (await fetch(`http://127.0.0.1:${oldPort}/emulators.json`).then(
        ({ ok }) => ok,
        () => false,
      ));
    if (serves) throw new UserError(`An earlier release still serves on port ${oldPort}. Stop it first.`);
    conversion = await (await import("./convert.js")).convert(save, folder);
  } else if (!folder.hasDatabase)
    fill(folder, backup === undefined ? emptyDatabase() : openForReading(backup));
  // Also after a start that was killed between the conversion and this.
  if (oldSavesIn(folder).length > 0) openForReading(folder.database).close();
  moveOldSavesAside(folder);
  return { conversion, oldPort };
}

/** Locks a data folder, and sees to it that it has a database: a new one, a backup's, or that of its old saves. */
export async function openFolder(folder: DataFolder, backup?: string): Promise<Opened> {
  assertUsable(folder);
  if (backup !== undefined) openForReading(backup).close();
  const release = onFile(folder.path, () => folder.lock());
  try {
    return { ...(await prepare(folder, backup)), release };
  } catch (error) {
    release();
    throw error;
  }
}
