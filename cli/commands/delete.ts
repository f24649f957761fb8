import type { Command } from "commander";
import { createInterface } from "node:readline/promises";
import { resultOf } from "../../client/common.js";
import { SERVER, show } from "../../functions/src/core/index.js";
import { getDoc, readState, UnreadableState } from "../../functions/src/runtime/index.js";
import { purgeUnit } from "../backend/purge.js";
import { dataOption, projectOption, withTarget, type TargetOptions } from "../backend/locate.js";
import { send, type Target } from "../backend/target.js";
import { Catalogue, moduleOption, type ModuleOptions } from "../catalogue.js";
import { jsonOption } from "../options.js";
import { print, printable } from "../output/report.js";
import { UserError } from "../userError.js";
import { findUnit } from "./unitPath.js";

interface Options extends TargetOptions, ModuleOptions {
  readonly yes?: boolean;
  readonly damaged?: boolean;
  readonly json?: boolean;
}

export async function confirmDeletion(what: string): Promise<void> {
  if (!process.stdin.isTTY) throw new UserError(`This would delete ${what} for good. Add --yes to do so.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(printable(`Delete ${what} for good? [y/N] `)).catch(() => "");
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new UserError("Nothing was deleted.");
}

async function deleteGame(target: Target, typed: string, options: Options): Promise<string> {
  const [{ store }, { yes, damaged }, catalogue] = [target, options, await Catalogue.of(target, options)];
  const path = await findUnit(store, typed, catalogue.collections);
  const type = catalogue.unitTypeAt(path);
  const game = path.split("/").slice(0, 2).join("/");
  if (path !== game || !type) throw new UserError(`${path} is part of ${game}, and goes only with it.`);
  // The functions never touch a state that they cannot read, so they would not answer.
  const isReadable = await readState(store, type, path).then(
    () => true,
    (error: unknown) => {
      if (!(error instanceof UnreadableState)) throw error;
      if (!damaged) throw new UserError(`${error.message} To delete it all the same, add --damaged.`);
      return false;
    },
  );
  const name = (await getDoc(store, path))?.data.name;
  if (!yes) await confirmDeletion(`${path}${name ? ` (${show(name)})` : ""} and all that belongs to it`);
  if (isReadable) await resultOf(send(target, path, SERVER, "delete", {}));
  await purgeUnit(store, path);
  for (const copy of await target.forget()) console.error(copy);
  return path;
}

export function addDelete(program: Command): void {
  program
    .command("delete")
    .description(
      "delete a game for good, with its log, its codes and the tables or markets that belong to it",
    )
    .argument("<path>", "its path, such as floodWorkshops/abc, or its id")
    .option("--yes", "do not ask first")
    .option("--damaged", "delete it even if its state cannot be read; its tables or markets then stay")
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(moduleOption())
    .addOption(jsonOption())
    .action(async (typed: string, options: Options) => {
      const path = await withTarget(options, (target) => deleteGame(target, typed, options));
      print({ json: { path, deleted: true }, text: `${path} was deleted.` }, options);
    });
}
