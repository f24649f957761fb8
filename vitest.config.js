import { defineConfig } from "vitest/config";

const testsIn = (...folders) => folders.map((folder) => `test/${folder}/**/*.test.ts`);
const ON_EMULATORS = testsIn("emulator", "rules");
/** A browser, or a whole server that is started and stopped. `npm run test:e2e` runs these. */
const END_TO_END = testsIn("browser", "server");

const withEmulators = (name, include, groupOrder, ...setUp) => ({
  test: {
    name,
    include,
    globalSetup: [...setUp, "test/support/startEmulators.ts"],
    // The Functions emulator runs one trigger at a time, so parallel files would only queue.
    fileParallelism: false,
    sequence: { groupOrder },
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

export default defineConfig({
  test: {
    globalSetup: "test/support/scratchRoot.ts",
    projects: [
      {
        // The examples import the package by its name.
        resolve: { tsconfigPaths: true },
        test: {
          name: "unit",
          include: ["test/**/*.test.ts", "examples/**/*.test.ts"],
          exclude: [...ON_EMULATORS, ...END_TO_END],
          // No module keeps state, and loading all of them anew for each file would double the time.
          isolate: false,
          maxWorkers: "100%",
          testTimeout: 120_000,
        },
      },
      withEmulators("emulators", ON_EMULATORS, 1),
      withEmulators("e2e", END_TO_END, 2, "test/browser/announce.ts"),
    ],
  },
});
