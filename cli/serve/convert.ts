import { firstDifference } from "../../functions/src/core/index.js";
import { getDoc } from "../../functions/src/runtime/index.js";
import { emptyDatabase, openOffline, type DataFolder } from "../../server/index.js";
import { emulatorTarget } from "../backend/firebaseTarget.js";
import { serverTarget } from "../backend/serverTarget.js";
import type { Target } from "../backend/target.js";
import { inBatches } from "../copy/batches.js";
import { launchEmulators } from "../emulators/launch.js";
import { UserError } from "../userError.js";

/** Reads the source a second time, so that nothing is taken on trust from the first. */
async function assertSame(source: Target, copy: Target): Promise<number> {
  let count = 0;
  for await (const { path, data } of source.documents()) {
    const difference = firstDifference(data, (await getDoc(copy.store, path))?.data);
    if (difference) throw new UserError(`The copy of ${path} differs from the save. Nothing was changed.`);
    count++;
  }
  return count;
}

/** Gives a folder a database with all that a save of the emulators holds. Only the emulators can read one. */
export async function convert(save: { path: string; savedAt: number }, folder: DataFolder): Promise<string> {
  console.error(`Converting ${save.path}, once. This needs the emulators that stored it…`);
  const emulators = await launchEmulators({ importFrom: save.path, dataOnly: true }).catch(
    (error: unknown) => {
      throw error instanceof UserError ? new UserError(`${error.message}\nNothing was changed.`) : error;
    },
  );
  const source = emulatorTarget(emulators);
  const db = emptyDatabase();
  // Its clock stands at the time of the save, so that the first start gives timed games all the time since.
  const copy = serverTarget({ admin: openOffline(db, save.savedAt), name: folder.path });
  try {
    await inBatches(copy.store, async (add) => {
      for await (const { path, data } of source.documents()) await add([{ op: "create", path, data }]);
    });
    const accounts = await source.users.named();
    for (const account of accounts) await copy.users.add(account);
    const documents = await assertSame(source, copy);
    folder.fillFrom(db);
    return `Converted and checked ${documents} documents and ${accounts.length} accounts. Players come back with their rejoin codes.`;
  } finally {
    db.close();
    await source.close();
    await emulators.stop();
  }
}
