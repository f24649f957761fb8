// Bundles the functions into lib/, so that a cold start reads a few files and not hundreds. Each game is a chunk of
// its own, loaded on its first call.
import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

const { dependencies } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

const REQUIRED = "\0required:";

/** Node 20 takes over twice as long to `import` Firebase's SDKs as to `require` them. */
const requireSdks = {
  name: "require-sdks",
  enforce: "pre",
  resolveId(id, importer) {
    if (importer?.startsWith(REQUIRED)) return { id, external: true };
    return Object.hasOwn(dependencies, id.split("/")[0]) ? REQUIRED + id : null;
  },
  load: (id) =>
    id.startsWith(REQUIRED) ? `module.exports = require("${id.slice(REQUIRED.length)}");` : null,
};

export default defineConfig({
  logLevel: "warn",
  // Firebase's own packages are installed by the deploy, which must find them to discover the functions.
  plugins: [requireSdks],
  ssr: { noExternal: true },
  build: {
    ssr: "src/index.ts",
    target: "node20",
    outDir: "lib",
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      // Users re-export the entry point whole, so it must hold the functions and nothing that chunks share.
      preserveEntrySignatures: "strict",
      // Our own modules only define things, so an entry point does not drag in all that it exports.
      treeshake: { moduleSideEffects: (id) => id.includes("node_modules") },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
