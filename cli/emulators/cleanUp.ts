import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { locatorPath, readLocator } from "./running.js";

const ATTEMPTS = 10;

/** A process that has yet to end can add a file meanwhile, and Node 20's own retries never look for new ones. */
function removeFolder(folder: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      return rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
    }
  }
}

/** Removes a suite's folder, and the shared locator beside it unless another suite has taken that over. */
export function removeWorkspace(workspace: string, firebasePid: number | undefined): void {
  const shared = locatorPath(dirname(workspace));
  if (firebasePid && readLocator(shared)?.pid === firebasePid) rmSync(shared, { force: true });
  removeFolder(workspace);
}
