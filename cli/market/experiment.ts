import type { Command } from "commander";
import { randomBytes } from "node:crypto";
import { resultOf } from "../../client/common.js";
import { check, describeProblem, idSchema, SERVER, show } from "../../functions/src/core/index.js";
import { marketExperimentContract } from "../../functions/src/market/index.js";
import { dataOption, projectOption, withTarget, type TargetOptions } from "../backend/locate.js";
import { send } from "../backend/target.js";
import { findUnit } from "../commands/unitPath.js";
import { JsonFile } from "../files/jsonFile.js";
import { jsonOption, wholeNumber } from "../options.js";
import { print } from "../output/report.js";
import { UserError } from "../userError.js";
import { designIn, warningLines } from "./files.js";

/** Owns an experiment until a person joins it with the host code. */
const COMMAND_LINE_HOST = "roundkeeper-cli";

interface Options extends TargetOptions {
  readonly id?: string;
  readonly host: string;
  readonly json?: boolean;
}

function checkedId(option: string, id: string): string {
  const checked = check(idSchema, id);
  if (checked.ok) return checked.value;
  throw new UserError(`${option}: ${checked.problems.map(describeProblem).join("; ")}.`);
}

async function create(file: string, options: Options): Promise<void> {
  const design = designIn(JsonFile.read(file));
  const id = checkedId("--id", options.id ?? randomBytes(10).toString("hex"));
  const host = checkedId("--host", options.host);
  const path = `${marketExperimentContract.collection}/${id}`;
  const result = await withTarget(options, (target) => resultOf(send(target, path, host, "create", design)));
  const {
    joinCode,
    hostCode,
    agentCode,
    warnings = [],
  } = marketExperimentContract.actions.create.result.parse(result);
  const text = [
    `Opened "${design.name}" at ${path}.`,
    `Join code: ${joinCode}  (the link is <the app's address>/#/join/${joinCode}?participantId=<id>)`,
    `Host code: ${hostCode}  (opens the monitor to a user with the host role; keep it to yourself)`,
    ...(agentCode ? [`Agent code: ${agentCode}  (for the programs that take the agents' seats)`] : []),
    `The data:  roundkeeper export ${path}${options.project ? ` --project ${options.project}` : ""}`,
    ...warningLines(warnings),
  ].join("\n");
  print({ json: { path, joinCode, hostCode, agentCode, warnings }, text }, options);
}

async function erase(typed: string, participantId: string, options: Omit<Options, "host">): Promise<void> {
  const { path, receipt, copies } = await withTarget(options, async (target) => {
    const found = await findUnit(target.store, typed, [marketExperimentContract.collection]);
    return {
      path: found,
      receipt: await send(target, found, SERVER, "erase", { participantId }),
      copies: await target.forget(),
    };
  });
  if (receipt.status !== "applied") {
    throw new UserError(`Cannot erase ${show(participantId)} from ${path}: ${receipt.refusal.message}`);
  }
  const { number } = marketExperimentContract.actions.erase.result.parse(receipt.result);
  const text = [
    `Erased participant ${number} from ${path}.`,
    "Files that were exported earlier, and backups, still hold their data: export again, and delete the old files.",
  ].join("\n");
  print({ json: { path, number }, text }, options);
  for (const copy of copies) console.error(copy);
}

async function markPaid(typed: string, batch: number, options: Omit<Options, "host">): Promise<void> {
  const { path, receipt } = await withTarget(options, async (target) => {
    const found = await findUnit(target.store, typed, [marketExperimentContract.collection]);
    return { path: found, receipt: await send(target, found, SERVER, "markPaid", { batch }) };
  });
  if (receipt.status !== "applied") throw new UserError(`${path}: ${receipt.refusal.message}`);
  const { paidBatch } = marketExperimentContract.actions.markPaid.result.parse(receipt.result);
  const text = `The bonuses of ${path} are marked as paid up to batch ${paidBatch}. Later bonus files leave them out.`;
  print({ json: { path, paidBatch }, text }, options);
}

export function addExperimentCommands(program: Command): void {
  const study = program.command("experiment").description("run a market study");
  study
    .command("paid")
    .description("mark a batch of bonuses as paid, so that later bonus files leave it out")
    .argument("<experiment>", "the study's id or path")
    .argument("<batch>", "its number, which the export printed", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(markPaid);
  study
    .command("create")
    .description("open an experiment's lobby in a backend, and print its join code")
    .argument("<file>", "an experiment file")
    .option("--id <id>", "the experiment's id (default: a random one)")
    .option("--host <uid>", "its first host; others join with the host code", COMMAND_LINE_HOST)
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(create);
  program
    .command("erase")
    .description("erase a participant's id, parameters and answers from an experiment, for good")
    .argument("<experiment>", "the experiment's id or path")
    .argument(
      "<participant>",
      "their id from the recruiting platform. Pay them first: the export will not list them",
    )
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(erase);
}
