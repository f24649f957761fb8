import type { Command } from "commander";
import { basename, dirname } from "node:path";
import { writeNewFiles } from "../files/dataset.js";
import { print } from "../output/report.js";
import { jsonOption } from "../options.js";
import { readScenario } from "./scenarioSource.js";
import { sheetsOf } from "./sheets/write.js";

const SOURCE = "a scenario: a JSON file, or a folder of CSV sheets";

function writeSheets(path: string, options: { out: string; json?: boolean }): void {
  const files = sheetsOf(readScenario(path));
  writeNewFiles(options.out, files);
  const names = Object.keys(files);
  const text = `Written to ${options.out}: ${names.join(", ")}.`;
  print({ json: { folder: options.out, files: names }, text }, options);
}

function writeJson(path: string, { out }: { out?: string }): void {
  const json = JSON.stringify(readScenario(path), null, 2);
  if (out === undefined) return console.log(json);
  writeNewFiles(dirname(out), { [basename(out)]: `${json}\n` });
  print({ json: null, text: `Written to ${out}.` });
}

export function addScenarioCommands(program: Command): void {
  const scenario = program.command("scenario").description("convert a flood scenario, or store it");
  scenario
    .command("sheets")
    .description("write a scenario as a folder of CSV sheets, to edit in a spreadsheet")
    .argument("<file>", SOURCE)
    .requiredOption("--out <folder>", "where to write")
    .addOption(jsonOption())
    .action(writeSheets);
  scenario
    .command("json")
    .description("print a scenario as JSON")
    .argument("<file>", SOURCE)
    .option("--out <file>", "write it to a new file instead")
    .action(writeJson);
}
