import type { Command } from "commander";
import { randomUUID } from "node:crypto";
import { SERVER } from "../../functions/src/core/index.js";
import { floodScenarioContract } from "../../functions/src/flood/index.js";
import { dataOption, projectOption, withTarget, type TargetOptions } from "../backend/locate.js";
import { send } from "../backend/target.js";
import { writeNewFile } from "../files/dataset.js";
import { jsonOption } from "../options.js";
import { print } from "../output/report.js";
import { UserError } from "../userError.js";
import { scenarioAt } from "./gameFile.js";
import { writeSheets } from "./sheets/write.js";

const SOURCE = "a scenario as a workbook, a JSON file or a folder of CSV sheets, or a game file";

function writeJson(file: string, { out }: { out?: string }): void {
  const json = JSON.stringify(scenarioAt(file), null, 2);
  if (out === undefined) return console.log(json);
  writeNewFile(out, `${json}\n`);
  print({ json: null, text: `Written to ${out}.` });
}

async function store(
  file: string,
  options: TargetOptions & { name?: string; json?: boolean },
): Promise<void> {
  const payload = { name: options.name, scenario: scenarioAt(file) };
  const path = `${floodScenarioContract.collection}/${randomUUID()}`;
  const receipt = await withTarget(options, (target) => send(target, path, SERVER, "create", payload));
  if (receipt.status !== "applied") throw new UserError(`${file} was not stored: ${receipt.refusal.message}`);
  const { shareCode } = floodScenarioContract.actions.create.result.parse(receipt.result);
  const text = `Stored as ${path}. A host who enters the code ${shareCode} has it in their library.`;
  print({ json: { path, shareCode }, text }, options);
}

export function addScenarioCommands(program: Command): void {
  const scenario = program.command("scenario").description("convert a flood scenario, or store it");
  scenario
    .command("sheets")
    .description("write a scenario as a workbook or a folder of CSV sheets, to edit in a spreadsheet")
    .argument("<file>", SOURCE)
    .requiredOption("--out <path>", "a file that ends in .xlsx, or a folder")
    .addOption(jsonOption())
    .action((file: string, options: { out: string; json?: boolean }) =>
      print(writeSheets(scenarioAt(file), options.out), options),
    );
  scenario
    .command("json")
    .description("print a scenario as JSON")
    .argument("<file>", SOURCE)
    .option("--out <file>", "write it to a new file instead")
    .action(writeJson);
  scenario
    .command("store")
    .description("store a scenario in the backend, for hosts to open workshops on")
    .argument("<file>", SOURCE)
    .option("--name <text>", "what hosts see it as (default: its id)")
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(store);
}
