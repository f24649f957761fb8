import { join } from "node:path";
import { afterAll, inject } from "vitest";
import { serverOn } from "../../cli/backend/locate.js";
import { backendOn, type Target } from "../../cli/backend/target.js";
import { DataFolder } from "../../server/index.js";

const opened: Target[] = [];
afterAll(() => Promise.all(opened.splice(0).map((target) => target.close())));

function backendOf<T extends Target>(target: T) {
  opened.push(target);
  return { ...backendOn(target), target };
}

export const isOnServer = inject("server") !== undefined;

/** A connection to the run's emulators. Its phones are closed when the test file ends. */
export async function emulatorBackend(projectId = inject("emulators").projectId) {
  const { emulatorTarget } = await import("../../cli/backend/firebaseTarget.js");
  return backendOf(emulatorTarget({ ...inject("emulators"), projectId }));
}

export async function serverBackend() {
  return backendOf((await serverOn(new DataFolder(join(inject("server")!.home, "roundkeeper-data"))))!);
}

/** Whichever of the two this run is on. */
export const liveBackend = (): Promise<ReturnType<typeof backendOf<Target>>> =>
  isOnServer ? serverBackend() : emulatorBackend();

export async function documentsUnder({ target }: { target: Target }, path: string) {
  const docs = [];
  for await (const doc of target.documents(path.split("/")[0]))
    if (`${doc.path}/`.startsWith(`${path}/`)) docs.push(doc);
  return docs;
}
