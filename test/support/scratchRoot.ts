import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    scratchRoot: string;
  }
}

/** One folder for all the files that a run's tests write. */
export default function scratchRoot(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "roundkeeper-test-"));
  project.provide("scratchRoot", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
