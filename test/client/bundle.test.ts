import { build } from "vite";
import { expect, test } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";

test("the built client pulls in nothing but itself and the Firestore SDK", async () => {
  const [{ output }]: any = await build({
    configFile: false,
    logLevel: "silent",
    build: {
      write: false,
      lib: { entry: packageFile("dist/client/index.js"), formats: ["es"] },
      rolldownOptions: { external: (id) => !id.startsWith(".") && !id.startsWith("/"), treeshake: false },
    },
  });
  expect(output[0].imports).toEqual(["firebase/firestore"]);
  expect(output[0].moduleIds.filter((id) => !id.includes("/dist/client/"))).toEqual([]);
});
