// Writes contract/, the security rules and the indexes from the contracts. A test fails when they have drifted.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { contracts } from "../../cli/games.js";
import { packageFile } from "../../cli/packageFiles.js";
import { generatedFiles } from "./reference.js";

const files = generatedFiles(contracts);
rmSync(packageFile("contract"), { recursive: true, force: true });
mkdirSync(packageFile("contract"));
for (const [name, text] of Object.entries(files)) writeFileSync(packageFile(name), text);
console.log(`Wrote ${Object.keys(files).length} files.`);
