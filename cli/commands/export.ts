import type { Command } from "commander";
import { required } from "../../functions/src/core/index.js";
import { projectOption, withTarget, type TargetOptions } from "../backend/target.js";
import { games } from "../games.js";
import { jsonOption } from "../options.js";
import { print } from "../output/report.js";
import { findUnit } from "./unitPath.js";

export function addExport(program: Command): void {
  program
    .command("export")
    .description("write a table, workshop, market, experiment or football world as CSV files with a codebook")
    .argument("<path>", "its path, such as floodWorkshops/abc, or its id")
    .option(
      "--out <place>",
      "a folder, or a file that ends in .zip or .xlsx (default: a folder named after the id)",
    )
    .addOption(projectOption())
    .addOption(jsonOption())
    .action(async (typed: string, options: TargetOptions & { out?: string; json?: boolean }) => {
      const owners = games.flatMap((game) =>
        game.export ? game.contracts.map((c) => [c.collection, game] as const) : [],
      );
      const gameOf = new Map(owners);
      const report = await withTarget(options, async ({ store }) => {
        const path = await findUnit(store, typed, [...gameOf.keys()]);
        const [collection = "", id = ""] = path.split("/");
        const folder = options.out ?? id.replace(/[^\p{L}\p{N}_-]/gu, "_");
        return required(gameOf.get(collection)?.export?.(store, path, folder), `export of ${collection}`);
      });
      print(report, options);
    });
}
