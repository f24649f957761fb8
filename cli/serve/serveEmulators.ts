import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { emulatorTarget } from "../backend/firebaseTarget.js";
import { writeLocator } from "../backend/locator.js";
import { fireSchedules, sweepNow, withSweeps } from "../backend/scheduler.js";
import { backendOn } from "../backend/target.js";
import { launchEmulators } from "../emulators/launch.js";
import { onFile } from "../files/fileErrors.js";
import { UserError } from "../userError.js";
import { EXPORT_METADATA, isPartOfExport } from "./oldSaves.js";
import { playSamples } from "./samples.js";
import { stopOnSignal } from "./signals.js";
import { UPGRADE_NOTES } from "../../functions/src/runtime/index.js";

export interface EmulatorOptions {
  /** Left out, nothing is kept. */
  readonly data?: string;
  readonly port?: number;
  readonly samples: boolean;
  /** Stop after the samples. */
  readonly once: boolean;
}

/** Firebase's export replaces its whole folder. Returns whether there is one to import. */
function holdsExport(folder: string): boolean {
  const names = existsSync(folder) ? onFile(folder, () => readdirSync(folder)) : [];
  const other = names.find((name) => !isPartOfExport(name));
  if (other)
    throw new UserError(
      `${folder} holds ${other}, which an export would replace. Give --data a new folder, or an emulator export.`,
    );
  onFile(folder, () => mkdirSync(folder, { recursive: true }));
  return names.includes(EXPORT_METADATA);
}

/** For developing against Firebase. The emulators trust everyone, so they listen on loopback only. */
export async function serveEmulators({ data, port, samples, once }: EmulatorOptions): Promise<void> {
  const importFrom = data !== undefined && holdsExport(data) ? data : undefined;
  console.error("Starting the emulators…");
  const emulators = await launchEmulators({ web: !once, forPeople: !once, port, importFrom, exportTo: data });
  let isStopping = false;
  stopOnSignal(() => ((isStopping = true), emulators.stop()));
  const failure = emulators.failure.catch((error: Error) =>
    isStopping ? new Promise<never>(() => undefined) : Promise.reject(error),
  );
  const target = emulatorTarget(emulators);
  const backend = backendOn(target);
  try {
    if (!once) writeLocator({ hub: emulators.hub });
    // An import wakes no trigger, so inputs that were exported while pending need a sweep.
    if (importFrom) sweepNow(backend);
    if (samples && (await target.firestore.listCollections()).every(({ id }) => id === UPGRADE_NOTES)) {
      await withSweeps(backend, Promise.race([playSamples(backend), failure]));
    }
    if (once) return;
    console.log(`Play in a browser: http://${emulators.hosting}`);
    if (emulators.ui) console.log(`Inspect the data:  http://${emulators.ui}`);
    console.log(`Logs:              ${emulators.folder}`);
    console.log(
      data
        ? `Ctrl-C exports everything to ${data}, and stops the emulators.\n`
        : "Ctrl-C stops the emulators. Nothing is kept.\n",
    );
    await failure.finally(fireSchedules(backend));
  } finally {
    await backend.close();
    await emulators.stop();
  }
}
