import { build } from "vite";
import { expect, test } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";

test.each([
  ["client", "firebase/firestore"],
  ["client/server", "isomorphic-ws"],
])("the built %s pulls in nothing but itself and %s", async (entry, library) => {
  const [{ output }]: any = await build({
    configFile: false,
    logLevel: "silent",
    build: {
      write: false,
      lib: { entry: packageFile(`dist/${entry}/index.js`), formats: ["es"] },
      rolldownOptions: { external: (id) => !id.startsWith(".") && !id.startsWith("/"), treeshake: false },
    },
  });
  expect(output[0].imports).toEqual([library]);
  expect(output[0].moduleIds.filter((id) => !id.includes("/dist/client/"))).toEqual([]);
});
