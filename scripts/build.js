// Compiles the package into dist/ and copies the backend to functions/lib, which a deploy uploads.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

for (const folder of ["dist", "functions/lib"]) rmSync(folder, { recursive: true, force: true });
// Type errors are `npm run typecheck`'s job; skipping them here halves the wait for `npm start`.
execFileSync(process.execPath, [tsc, "--noCheck"], { stdio: ["ignore", 2, 2] });
cpSync("dist/functions/src", "functions/lib", { recursive: true, filter: (file) => !file.endsWith(".d.ts") });
chmodSync("dist/cli/main.js", 0o755);
