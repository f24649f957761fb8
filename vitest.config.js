import { defineConfig } from "vitest/config";
import { catalogueParts } from "./web/catalogue.js";

const testsIn = (...folders) => folders.map((folder) => `test/${folder}/**/*.test.ts`);

const SERVER = "test/support/startServer.ts";
const EMULATORS = "test/support/startEmulators.ts";
const BROWSER = "test/browser/announce.ts";

/** Tests that need a running backend. Those in test/backends and test/browser run on both kinds. */
const LIVE = {
  server: { include: testsIn("backends", "server"), globalSetup: [SERVER], fileParallelism: true },
  firebase: { include: testsIn("backends", "firebase"), globalSetup: [EMULATORS] },
  "e2e-server": {
    include: testsIn("browser", "process"),
    exclude: ["**/deployed.test.ts"],
    globalSetup: [BROWSER, SERVER],
  },
  "e2e-firebase": {
    include: testsIn("browser"),
    exclude: ["**/{serverOnly,designs,floodScenarios,keyboard}.test.ts"],
    globalSetup: [BROWSER, EMULATORS],
  },
};

/** They compile, or play many whole games. */
const SLOW = [
  ...testsIn("faults", "testing", "football/simulation"),
  "test/football/{match/realism,names/generatedNames}.test.ts",
  "test/{contract/documents,core/declared,client/bundle,market/experiment/{scale,limits}}.test.ts",
];

const APP = testsIn("app");
/** Most start the built command, which takes a second each time. */
const COMMANDS = testsIn("cli");

const unit = (name, include, others) => ({
  // The examples import the package by its name.
  resolve: { tsconfigPaths: true },
  test: {
    name,
    include,
    exclude: [...others, ...Object.values(LIVE).flatMap((live) => live.include)],
    // No module keeps state, and loading all of them anew for each file would double the time.
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 120_000,
  },
});

export default defineConfig({
  test: {
    globalSetup: "test/support/scratchRoot.ts",
    maxWorkers: "100%",
    coverage: {
      include: ["{functions/src,server,client,cli,reports,testing}/**/*.ts"],
      reporter: ["text-summary", "html"],
    },
    projects: [
      unit("quick", ["test/**/*.test.ts", "examples/**/*.test.ts"], [...SLOW, ...APP, ...COMMANDS]),
      unit("commands", COMMANDS, []),
      unit("slow", SLOW, []),
      // The app fixes its language as it loads, so each of these files loads it anew.
      {
        plugins: [catalogueParts],
        test: { name: "app", include: APP, environment: "happy-dom", testTimeout: 120_000 },
      },
      ...Object.entries(LIVE).map(([name, settings], i) => ({
        test: {
          name,
          // The Functions emulator runs one trigger at a time, and a browser fills the machine.
          fileParallelism: false,
          sequence: { groupOrder: i + 1 },
          testTimeout: 180_000,
          hookTimeout: 180_000,
          ...settings,
        },
      })),
    ],
  },
});
