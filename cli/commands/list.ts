import type { Command } from "commander";
import { allDocs, type Doc, type Store } from "../../functions/src/runtime/index.js";
import { dataOption, projectOption, readingFrom, type TargetOptions } from "../backend/locate.js";
import { Catalogue, moduleOption, type ModuleOptions } from "../catalogue.js";
import { jsonOption } from "../options.js";
import { print, table } from "../output/report.js";

/** Firestore's own creation time does not survive an import, so it is taken from the log. */
async function creationTime(store: Store, game: Doc): Promise<number> {
  const { docs } = await store.query({ collection: `${game.path}/log`, select: ["at"], limit: 1 });
  return Number(docs[0]?.data.at ?? game.createdAt);
}

async function storedGames(store: Store, { contracts }: Catalogue): Promise<Doc[]> {
  const games = await Promise.all(
    contracts.map(({ collection }) => allDocs(store, { collection, select: ["name"] })),
  );
  return Promise.all(
    games.flat().map(async (game) => ({ ...game, createdAt: await creationTime(store, game) })),
  );
}

export function addList(program: Command): void {
  program
    .command("list")
    .description("list the stored games, with the paths that export, audit and delete take")
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(moduleOption())
    .addOption(jsonOption())
    .action(async (options: TargetOptions & ModuleOptions & { json?: boolean }) => {
      const json = (
        await readingFrom(options, async (target) =>
          storedGames(target.store, await Catalogue.of(target, options)),
        )
      )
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
