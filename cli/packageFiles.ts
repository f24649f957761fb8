import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The sources run from cli/ and the build from dist/cli/, so the root is found rather than counted. */
function findRoot(folder: string): string {
  return existsSync(join(folder, "firebase.json")) || folder === dirname(folder)
    ? folder
    : findRoot(dirname(folder));
}

const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that ships with the package, such as `packageFile("seed", "flood", "workshop-2025.json")`. */
export function packageFile(...parts: string[]): string {
  return join(ROOT, ...parts);
}

export const manifest = JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as {
  readonly version: string;
  readonly description: string;
  readonly peerDependencies: Readonly<Record<string, string>>;
};
