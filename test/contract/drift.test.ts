import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contracts } from "../../cli/games.js";
import { packageFile } from "../../cli/packageFiles.js";
import { referenceFiles } from "../../scripts/contract/reference.js";

test("contract/ is what the schemas generate; `npm run contract` renews it", () => {
  const names = readdirSync(packageFile("contract"));
  const stored = names.map((name) => [name, readFileSync(packageFile("contract", name), "utf8")]);
  expect(Object.fromEntries(stored)).toEqual(referenceFiles(contracts));
});
