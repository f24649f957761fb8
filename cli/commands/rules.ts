import type { Command } from "commander";
import { parse, type ParseError } from "jsonc-parser";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { definitionsOf, describeGame, schemaFile } from "../../functions/src/core/index.js";
import {
  indexFile,
  otherCollectionsIn,
  securityRules,
  type IndexFile,
} from "../../functions/src/runtime/index.js";
import { onFile } from "../files/fileErrors.js";
import { readText } from "../files/text.js";
import { contracts as shipped } from "../games.js";
import { loadModules } from "../modules.js";
import { UserError } from "../userError.js";

interface Options {
  readonly rules: string;
  readonly indexes: string;
  readonly schemas: string;
  readonly only?: boolean;
  readonly check?: boolean;
}

/** Whether the file differs from what it should hold. Unless checking, it is then rewritten. */
function renew(file: string, isCheck: boolean, make: (existing: string | undefined) => string): boolean {
  const existing = existsSync(file) ? readText(file) : undefined;
  let text: string;
  try {
    text = make(existing);
  } catch (error) {
    throw new UserError(`${file} was left as it is: ${(error as Error).message}`);
  }
  if (text !== existing && !isCheck) {
    onFile(file, () => mkdirSync(dirname(file), { recursive: true }));
    onFile(file, () => writeFileSync(file, text));
  }
  console.log(
    `${file} ${text === existing ? "is up to date" : isCheck ? "has drifted from the contracts" : "was written"}.`,
  );
  return text !== existing;
}

export function addRules(program: Command): void {
  program
    .command("rules")
    .description(
      "write the games' security rules and indexes into your own files, and keep what else is there",
    )
    .argument("[modules...]", "JavaScript or TypeScript files that export games of your own")
    .option("--rules <file>", "the security rules", "firestore.rules")
    .option("--indexes <file>", "the indexes", "firestore.indexes.json")
    .option("--schemas <folder>", "the JSON Schemas of your own games", "contract")
    .option("--only", "leave out flood, market and football")
    .option("--check", "write nothing, and exit with 1 if a file has drifted")
    .action(async (modules: string[], { rules, indexes, schemas, only, check = false }: Options) => {
      const own = (await loadModules(modules)).contracts;
      const all = [...(only ? [] : shipped), ...own];
      const contracts = [...new Map(all.map((contract) => [contract.collection, contract])).values()];
      if (contracts.length === 0) throw new UserError("--only needs a module that exports a game.");
      const shared = existsSync(rules) ? otherCollectionsIn(readText(rules)) : [];
      const drifted = [
        renew(rules, check, (existing) => securityRules(contracts, existing)),
        renew(indexes, check, (existing = "{}") => {
          // `firebase init` writes this file with comments.
          const errors: ParseError[] = [];
          const present = parse(existing, errors, { allowTrailingComma: true }) as Partial<IndexFile>;
          if (errors[0]) throw new Error(`it is not JSON, from character ${errors[0].offset + 1} on.`);
          return `${JSON.stringify(indexFile(contracts, present, shared), null, 2)}\n`;
        }),
        ...own.map((contract) =>
          renew(join(schemas, `${contract.collection}.schema.json`), check, () =>
            schemaFile(contract.collection, definitionsOf(contract)),
          ),
        ),
        own.length > 0 &&
          renew(
            join(schemas, "games.json"),
            check,
            () => `${JSON.stringify(own.map(describeGame), null, 2)}\n`,
          ),
      ];
      if (check && drifted.includes(true)) process.exitCode = 1;
    });
}
