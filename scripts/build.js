// Compiles the package and the web app into dist/, and bundles the backend into functions/lib, which a deploy uploads.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { resolve } = createRequire(import.meta.url);
const tsc = resolve("typescript/bin/tsc");
const vite = join(resolve("vite/package.json"), "../bin/vite.js");

/** @type {(...command: string[]) => Promise<boolean>} */
async function succeeds(...command) {
  // Vitest and many shells set NODE_ENV, and Vite would then bundle React's slow development build.
  const env = { ...process.env, NODE_ENV: "production" };
  const [status] = await once(spawn(process.execPath, command, { env, stdio: ["ignore", 2, 2] }), "exit");
  return status === 0;
}

for (const folder of ["dist", "functions/lib"]) rmSync(folder, { recursive: true, force: true });
// Type errors are `npm run typecheck`'s job; skipping them here halves the wait for `npm start`.
const built = await Promise.all([
  succeeds(tsc, "--noCheck"),
  succeeds(vite, "build", "web"),
  succeeds(vite, "build", "functions"),
]);
if (built.includes(false)) process.exit(1);
chmodSync("dist/cli/main.js", 0o755);
