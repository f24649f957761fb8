// Writes contract/ from the zod schemas. A test fails when it has drifted from them.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { contracts } from "../../cli/games.js";
import { packageFile } from "../../cli/packageFiles.js";
import { referenceFiles } from "./reference.js";

const files = referenceFiles(contracts);
rmSync(packageFile("contract"), { recursive: true, force: true });
mkdirSync(packageFile("contract"));
for (const [name, text] of Object.entries(files)) writeFileSync(packageFile("contract", name), text);
console.log(`Wrote ${Object.keys(files).length} files to contract/.`);
