import type { Command } from "commander";
import { parse, type ParseError } from "jsonc-parser";
import { existsSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Contract } from "../../functions/src/core/index.js";
import { indexFile, securityRules, type IndexFile } from "../../functions/src/runtime/index.js";
import { onFile, readText } from "../files/text.js";
import { contracts as shipped } from "../games.js";
import { UserError } from "../userError.js";

interface Options {
  readonly rules: string;
  readonly indexes: string;
  readonly only?: boolean;
  readonly check?: boolean;
}

const isContract = (value: unknown): value is Contract =>
  typeof value === "object" &&
  value !== null &&
  ["collection", "root", "actions"].every((key) => key in value);

async function contractsIn(file: string): Promise<Contract[]> {
  const exported = (await import(pathToFileURL(resolve(file)).href).catch((error: Error) => {
    throw new UserError(`${file} cannot be loaded: ${error.message}`);
  })) as Record<string, { contract?: unknown } | null>;
  const found = Object.values(exported)
    .map((value) => value?.contract ?? value)
    .filter(isContract);
  if (found.length === 0) throw new UserError(`${file} exports no game and no contract.`);
  return found;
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
  if (text !== existing && !isCheck) onFile(file, () => writeFileSync(file, text));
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
    .argument("[modules...]", "JavaScript modules that export games of your own")
    .option("--rules <file>", "the security rules", "firestore.rules")
    .option("--indexes <file>", "the indexes", "firestore.indexes.json")
    .option("--only", "leave out flood, market and football")
    .option("--check", "write nothing, and exit with 1 if a file has drifted")
    .action(async (modules: string[], { rules, indexes, only, check = false }: Options) => {
      const own = (await Promise.all(modules.map(contractsIn))).flat();
      const all = [...(only ? [] : shipped), ...own];
      const contracts = [...new Map(all.map((contract) => [contract.collection, contract])).values()];
      if (contracts.length === 0) throw new UserError("--only needs a module that exports a game.");
      const drifted = [
        renew(rules, check, (existing) => securityRules(contracts, existing)),
        renew(indexes, check, (existing = "{}") => {
          // `firebase init` writes this file with comments.
          const errors: ParseError[] = [];
          const present = parse(existing, errors, { allowTrailingComma: true }) as Partial<IndexFile>;
          if (errors[0]) throw new Error(`it is not JSON, from character ${errors[0].offset + 1} on.`);
          return `${JSON.stringify(indexFile(contracts, present), null, 2)}\n`;
        }),
      ];
      if (check && drifted.includes(true)) process.exitCode = 1;
    });
}
