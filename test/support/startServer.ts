import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { startProcess } from "../../bench/serverProcess.js";

declare module "vitest" {
  interface ProvidedContext {
    server: { home: string; url: string } | undefined;
  }
}

/** The built server, once for the whole run. Whatever it logs fails the run. */
export default async function startServer(project: TestProject) {
  const home = mkdtempSync(join(tmpdir(), "roundkeeper-test-"));
  const server = await startProcess(["--no-samples", "--port", "0"], { home });
  project.provide("server", { home, url: server.url });
  return async () => {
    await server.stop();
    rmSync(home, { recursive: true });
    if (!server.output().includes('"severity":"error"')) return;
    console.error(server.output());
    process.exitCode = 1;
  };
}
