import type { Command } from "commander";
import { statSync } from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import { JsonFile } from "../files/jsonFile.js";
import { onFile } from "../files/fileErrors.js";
import { checkScenarioAt } from "../flood/check.js";
import { isWorkbook } from "../flood/scenarioSource.js";
import { games } from "../games.js";
import { jsonOption } from "../options.js";
import { print, type Report } from "../output/report.js";
import { UserError } from "../userError.js";

function targetAt(path: string): JsonFile | { folder: string } {
  if (onFile(path, () => statSync(path)).isDirectory()) return { folder: path };
  // One sheet means little without the others beside it.
  return /\.[ct]sv$/i.test(path) ? { folder: dirname(path) } : JsonFile.read(path);
}

function checkFile(path: string): Report {
  // Only a flood scenario comes as a workbook.
  if (isWorkbook(path)) return checkScenarioAt(path);
  const target = targetAt(path);
  for (const game of games) {
    const report = game.check?.(target);
    if (report) return report;
  }
  if ("folder" in target)
    throw new UserError(`${target.folder}: this folder holds no CSV sheets of a scenario.`);
  // No game knows the file, so the fault lies in its `game`, or in its having none.
  target.parse(z.looseObject({ game: z.enum(games.map(({ name }) => name)) }));
  throw new UserError(`${path}: this is no scenario, game, experiment or world file.`);
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("list all the problems of a scenario, game, experiment or world file")
    .argument("<file>", "a JSON file, a workbook, or a folder of CSV sheets")
    .addOption(jsonOption())
    .action((path: string, options: { json?: boolean }) => print(checkFile(path), options));
}
