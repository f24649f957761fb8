import { defineConfig } from "vitest/config";

const ON_EMULATORS = ["emulator", "rules", "browser"].map((folder) => `test/${folder}/**/*.test.ts`);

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
          exclude: ON_EMULATORS,
          // No module keeps state, and loading all of them anew for each file would double the time.
          isolate: false,
          maxWorkers: "100%",
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "emulators",
          include: ON_EMULATORS,
          globalSetup: ["test/browser/announce.ts", "test/support/startEmulators.ts"],
          // The Functions emulator runs one trigger at a time, so parallel files would only queue.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
});
