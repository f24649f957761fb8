import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contracts } from "../../cli/games.js";
import { packageFile } from "../../cli/packageFiles.js";
import { generatedFiles } from "../../scripts/contract/reference.js";

test("the reference, rules and indexes are what the contracts give; `npm run contract` renews them", () => {
  const names = [
    ...readdirSync(packageFile("contract")).map((name) => `contract/${name}`),
    "firestore.rules",
    "firestore.indexes.json",
  ];
  const stored = names.map((name) => [name, readFileSync(packageFile(name), "utf8")]);
  expect(Object.fromEntries(stored)).toEqual(generatedFiles(contracts));
});
