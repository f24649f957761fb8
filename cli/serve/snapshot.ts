import type { Firestore } from "firebase-admin/firestore";
import { existsSync } from "node:fs";
import { mkdtemp, rm, statfs } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  ACCOUNTS,
  AUTH_EXPORT,
  EXPORT_METADATA,
  FIRESTORE_EXPORT,
  readPart,
  type ExportFiles,
} from "../emulators/exportFiles.js";
import type { Emulators } from "../emulators/running.js";

/** All games and accounts, as they were at one moment. */
export interface Snapshot {
  readonly files: ExportFiles;
  readonly takenAt: number;
}

const { version } = createRequire(import.meta.url)("firebase-tools/package.json") as { version: string };
/** The emulator writes this file last. */
const OVERALL_METADATA = `${FIRESTORE_EXPORT}/${FIRESTORE_EXPORT}.overall_export_metadata`;
const METADATA = {
  version,
  firestore: {
    version,
    path: FIRESTORE_EXPORT,
    metadata_file: OVERALL_METADATA,
  },
  auth: { version, path: AUTH_EXPORT },
};

/** Every step of a game writes to one of these. Commits lock them in this order, so taking both cannot deadlock. */
const LOCKED_GROUPS = ["jobs", "state"];
const NEARLY_FULL_BYTES = 1_000_000;
const PATIENCE_MS = 60_000;

async function ask(url: string, body?: unknown): Promise<Buffer> {
  const response = await fetch(url, {
    headers: { Authorization: "Bearer owner", "Content-Type": "application/json" },
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body !== undefined && { method: "POST", body: JSON.stringify(body) }),
  });
  const answer = Buffer.from(await response.arrayBuffer());
  if (!response.ok) throw new Error(`The emulator could not export: ${answer.toString().slice(0, 200)}`);
  return answer;
}

/**
 * The emulator's export can catch half of a commit that is being applied. A transaction's query locks a whole
 * collection group there, so steps wait until the export has read everything, which it has when it begins to
 * write. Phones' own writes are single documents, and need not wait.
 */
async function exportFirestore(emulators: Emulators, firestore: Firestore, folder: string): Promise<number> {
  const { projectId } = emulators;
  const { takenAt, exported } = await firestore.runTransaction(
    async (transaction) => {
      for (const group of LOCKED_GROUPS)
        await transaction.get(firestore.collectionGroup(group).select().limit(1));
      const takenAt = Date.now();
      const exported = ask(`http://${emulators.firestore}/emulator/v1/projects/${projectId}:export`, {
        database: `projects/${projectId}/databases/(default)`,
        export_directory: folder,
        export_name: FIRESTORE_EXPORT,
      });
      let ended: Buffer | void = undefined;
      while (!ended && !existsSync(join(folder, FIRESTORE_EXPORT))) {
        ended = await Promise.race([exported, setTimeout(5)]);
      }
      return { takenAt, exported };
    },
    { maxAttempts: 1 },
  );
  await exported;
  return takenAt;
}

/** Makes the files that `firebase emulators:export` would. `scratch` is a folder for the emulator to write to. */
export async function takeSnapshot(
  emulators: Emulators,
  firestore: Firestore,
  scratch: string,
): Promise<Snapshot> {
  const folder = await mkdtemp(join(scratch, "export-"));
  const auth = (service: string, path: string): Promise<Buffer> =>
    ask(`http://${emulators.auth}/${service}/v1/projects/${emulators.projectId}/${path}`);
  try {
    const takenAt = await exportFirestore(emulators, firestore, folder);
    // Accounts come second, so that every saved player has one.
    const files: ExportFiles = {
      ...(await readPart(folder, FIRESTORE_EXPORT)),
      [ACCOUNTS]: await auth("identitytoolkit.googleapis.com", "accounts:batchGet?maxResults=-1"),
      [`${AUTH_EXPORT}/config.json`]: await auth("emulator", "config"),
      [EXPORT_METADATA]: Buffer.from(JSON.stringify(METADATA, null, 2)),
    };
    if (!files[OVERALL_METADATA]?.length) throw new Error("The emulator did not finish its export.");
    return { files, takenAt };
  } catch (error) {
    // The emulator does not say why it could not write.
    const { bavail, bsize } = await statfs(scratch);
    throw bavail * bsize < NEARLY_FULL_BYTES ? new Error(`${scratch}: the disk is full.`) : error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
