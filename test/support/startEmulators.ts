import type { TestProject } from "vitest/node";
import { launchEmulators } from "../../cli/emulators/launch.js";
import type { Emulators } from "../../cli/emulators/running.js";

declare module "vitest" {
  interface ProvidedContext {
    emulators: Emulators;
  }
}

/** Once for the whole run. If they cannot start, the run fails. */
export default async function startEmulators(project: TestProject) {
  const launched = await launchEmulators({ web: true });
  const { projectId, hub, firestore, auth, functions, hosting } = launched;
  project.provide("emulators", { projectId, hub, firestore, auth, functions, hosting });
  return () => launched.stop();
}
