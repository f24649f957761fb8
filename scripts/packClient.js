// Packs the typed client alone, as `roundkeeper-client`, into the given folder or this one. Prints the tarball's path.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const root = fileURLToPath(new URL("..", import.meta.url));
const destination = resolve(process.argv[2] ?? ".");
const stage = mkdtempSync(join(tmpdir(), "roundkeeper-client-"));
process.on("exit", () => rmSync(stage, { recursive: true, force: true }));

const { version, license, dependencies, exports } = JSON.parse(
  readFileSync(join(root, "package.json"), "utf8"),
);
const manifest = {
  name: "roundkeeper-client",
  version,
  description: "The typed client of Roundkeeper, for web and React Native apps",
  license,
  type: "module",
  sideEffects: false,
  // For bundlers that do not read `exports`.
  main: exports["./client"].default,
  types: exports["./client"].types,
  // Each entry also has its name in the full package. That lets an app install it under the name "roundkeeper", and share a game's contract file.
  exports: Object.fromEntries(
    Object.entries(exports).flatMap(([name, entry]) => {
      if (name === "./engine") return [[name, entry]];
      return name.startsWith("./client")
        ? [
            [name.replace("/client", ""), entry],
            [name, entry],
          ]
        : [];
    }),
  ),
  dependencies: Object.fromEntries(
    [
      "@noble/hashes",
      "fast-deep-equal",
      "fastest-levenshtein",
      "isomorphic-ws",
      "pure-rand",
      "ws",
      "zod",
    ].map((name) => [name, dependencies[name]]),
  ),
  // Two copies of the SDK cannot share a Firestore instance.
  peerDependencies: { firebase: dependencies.firebase, react: ">=18" },
  peerDependenciesMeta: { firebase: { optional: true }, react: { optional: true } },
};
writeFileSync(join(stage, "package.json"), JSON.stringify(manifest, null, 2));

// The client's types are inferred from the games' contracts, so their declarations come along, and none of their code.
const entries = Object.values(manifest.exports).map(({ types }) => join(root, types));
const declarations = ts
  .createProgram(entries, { module: ts.ModuleKind.NodeNext, types: [], noLib: true })
  .getSourceFiles()
  .map(({ fileName }) => relative(root, fileName))
  .filter((file) => file.startsWith("dist"));
for (const file of [
  "dist/client",
  "dist/functions/src/core",
  "dist/functions/src/engine.js",
  "LICENSE",
  "NOTICE",
  ...declarations,
]) {
  cpSync(join(root, file), join(stage, file), { recursive: true });
}
cpSync(join(root, "docs/contract.md"), join(stage, "README.md"));

const name = execFileSync("npm", ["pack", "--pack-destination", destination, "--loglevel=error"], {
  cwd: stage,
  encoding: "utf8",
});
console.log(join(destination, name.trim()));
