import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import importX from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import globals from "globals";
import { readdirSync } from "node:fs";
import tseslint from "typescript-eslint";

const games = readdirSync(new URL("functions/src", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !["core", "runtime"].includes(entry.name))
  .map((entry) => entry.name);

const folder = (...names) => `(^|/)(${names.join("|")})/`;
const platform = {
  regex: "^(@?firebase|@google-cloud|node:)",
  message: "Only runtime/ touches the platform.",
};
const runtime = { regex: folder("runtime"), message: "Rules are pure: they do not import runtime/." };
const wiring = {
  regex: "(^|/)(handlers/|triggers\\.js$)",
  message: "Rules do not import their wiring.",
};
const outside = {
  regex: folder("cli", "client", "reports", "server", "testing", "web"),
  message: "functions/ is deployed alone.",
};
const gamesBut = (own) => ({
  regex: `^(\\.\\./)+(${[...games.filter((game) => game !== own), "index\\.js/"].join("|")})/`,
  message: "No game imports another, and shared code knows no game.",
});
const insideOf = (...names) => ({
  regex: `^\\.\\./(.*/)?(${names.join("|")})/(?!(\\w+/)?(index|common|wire)\\.js$)`,
  message: "Import this folder's entry point, index.js.",
});
const engineFiles = insideOf("core", "runtime");
const backendFiles = {
  regex: "(^|/)functions/src/(?!(\\w+/){0,2}index\\.js$)",
  message: "Reach the backend through its entry points.",
};
const packageFiles = [backendFiles, insideOf("testing", "client", "reports", "server")];
const forbid = (...patterns) => ({ "@typescript-eslint/no-restricted-imports": ["error", { patterns }] });

const pure = {
  "no-restricted-properties": [
    "error",
    { object: "Math", property: "random", message: "Draw from a seed: see core/random.ts." },
    { object: "Date", property: "now", message: "Time is an argument." },
  ],
  "no-restricted-globals": ["error", "process", "performance", "crypto", "setTimeout", "fetch"],
  "no-restricted-syntax": [
    "error",
    { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: "Time is an argument." },
    { selector: "ImportExpression", message: "Rules import statically, so that the linter sees it." },
  ],
};

/** A game's folders, from its nouns up. Each may import only those before it. */
const LAYERS = {
  flood: "scenario round dice settlement gameFile simulate table workshop library export debrief workbook",
  market: "rules views bots file experiment export analysis simulation",
  football:
    "names players staff match settings clock club transfers views npc season league world clubUnit moves simulation handlers",
};
const zones = Object.entries(LAYERS).flatMap(([game, names]) => {
  const folders = names.split(" ").map((name) => `functions/src/${game}/${name}`);
  return folders.slice(0, -1).map((target, i) => ({ target, from: folders.slice(i + 1) }));
});

const wiringOf = (game) => [`functions/src/${game}/triggers.ts`, `functions/src/${game}/handlers/**`];

export default defineConfig(
  { ignores: ["dist", "functions/lib", "functions/node_modules", "coverage"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // Tests need no annotations, but a promise left floating would hide a failure.
    files: ["test/**/*.ts", "examples/**/*.test.ts"],
    rules: Object.fromEntries(
      [
        ...["explicit-module-boundary-types", "no-non-null-assertion", "no-explicit-any"],
        ...["argument", "assignment", "call", "member-access", "return"].map((use) => `no-unsafe-${use}`),
      ].map((rule) => [`@typescript-eslint/${rule}`, "off"]),
    ),
  },
  { files: ["functions/src/core/**"], rules: { ...pure, ...forbid(platform, runtime, outside, gamesBut()) } },
  { files: ["functions/src/runtime/**"], rules: forbid(outside, gamesBut()) },
  games.flatMap((game) => [
    {
      files: [`functions/src/${game}/**`],
      ignores: wiringOf(game),
      rules: { ...pure, ...forbid(platform, runtime, engineFiles, wiring, outside, gamesBut(game)) },
    },
    { files: wiringOf(game), rules: forbid(platform, engineFiles, outside, gamesBut(game)) },
  ]),
  // The scripts that fit football's formulas work on its insides.
  {
    files: ["{cli,testing,reports,bench,scripts}/**/*.ts"],
    ignores: ["scripts/football/**"],
    rules: forbid(...packageFiles),
  },
  {
    files: ["cli/**/*.ts"],
    rules: forbid(...packageFiles, {
      regex: folder("testing"),
      message: "Nothing that ships imports testing/.",
    }),
  },
  {
    files: ["server/**/*.ts"],
    rules: forbid(...packageFiles, {
      regex: `${folder("cli", "testing", ...games)}|functions/src/index|^firebase`,
      message: "The server knows no game: it is given the triggers to run.",
    }),
  },
  {
    files: ["client/**/*.ts"],
    rules: forbid(backendFiles, {
      regex: "(^|/)(functions|cli)/|^(firebase-admin|firebase-functions|zod|node:)",
      allowTypeImports: true,
      message: "The client takes only types from the server.",
    }),
  },
  {
    files: ["web/src/**/*.{ts,tsx}"],
    rules: forbid(...packageFiles, {
      regex: "(^|/)(cli|testing|functions/src/runtime)/|^(firebase-admin|firebase-functions|node:)",
      message: "The app runs in a browser.",
    }),
  },
  {
    files: ["examples/**/*.ts"],
    rules: forbid({ regex: "^(\\.\\./){2}", message: "An example imports only the package, by its name." }),
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["test/**"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createTypeScriptImportResolver()],
    },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { zones }],
    },
  },
  { files: ["web/src/**"], extends: [reactHooks.configs.flat.recommended] },
);
