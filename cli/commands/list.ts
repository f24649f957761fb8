import type { Command } from "commander";
import { allDocs } from "../../functions/src/runtime/index.js";
import { projectOption, withTarget, type TargetOptions } from "../backend/target.js";
import { contracts } from "../games.js";
import { jsonOption } from "../options.js";
import { print, table } from "../output/report.js";

export function addList(program: Command): void {
  program
    .command("list")
    .description("list the stored games, with the paths that export and audit take")
    .addOption(projectOption())
    .addOption(jsonOption())
    .action(async (options: TargetOptions & { json?: boolean }) => {
      const docs = await withTarget(options, ({ store }) =>
        Promise.all(contracts.map(({ collection }) => allDocs(store, { collection }))),
      );
      const json = docs
        .flat()
        .sort((a, b) => a.createdAt - b.createdAt)
        .map(({ path, data, createdAt }) => ({
          path,
          name: typeof data.name === "string" ? data.name : null,
          createdAt: new Date(createdAt).toISOString(),
        }));
      const rows = json.map(({ path, name, createdAt }) => [path, name, createdAt]);
      print({ json, text: table("Stored games, oldest first", ["Path", "Name", "Created"], rows) }, options);
    });
}
