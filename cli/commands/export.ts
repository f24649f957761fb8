import type { Command } from "commander";
import { required } from "../../functions/src/core/index.js";
import { dataOption, projectOption, readingFrom, type TargetOptions } from "../backend/locate.js";
import { Catalogue, moduleOption, type ModuleOptions } from "../catalogue.js";
import { jsonOption } from "../options.js";
import { print } from "../output/report.js";
import { UserError } from "../userError.js";
import { findUnit } from "./unitPath.js";
import { readerOf } from "../../functions/src/runtime/index.js";

export function addExport(program: Command): void {
  program
    .command("export")
    .description("write a game as CSV files with a codebook")
    .argument("<path>", "its path, such as floodWorkshops/abc, or its id")
    .option(
      "--out <place>",
      "a folder, or a file that ends in .zip or .xlsx (default: a folder named after the id)",
    )
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(moduleOption())
    .addOption(jsonOption())
    .action(
      async (typed: string, options: TargetOptions & ModuleOptions & { out?: string; json?: boolean }) => {
        const report = await readingFrom(options, async (target) => {
          const catalogue = await Catalogue.of(target, options);
          const path = await findUnit(target.store, typed, catalogue.collections);
          const [collection = "", id = "", part] = path.split("/");
          if (part) throw new UserError(`${path} is part of ${collection}/${id}, and is exported with it.`);
          const folder = options.out ?? id.replace(/[^\p{L}\p{N}_-]/gu, "_");
          const game = required(catalogue.gameAt(path), `game of ${collection}`);
          return game.export(
            readerOf(target.store, (unit) => catalogue.unitTypeAt(unit)),
            path,
            folder,
          );
        });
        print(report, options);
      },
    );
}
