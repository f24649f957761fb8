import type { Command } from "commander";
import { allDocs, type Doc, type Store } from "../../functions/src/runtime/index.js";
import { projectOption, withTarget, type TargetOptions } from "../backend/target.js";
import { contracts } from "../games.js";
import { jsonOption } from "../options.js";
import { print, table } from "../output/report.js";

/** Firestore's own creation time does not survive an import. The first release noted the time only in the log. */
async function creationTime(store: Store, game: Doc): Promise<number> {
  const { docs } = await store.query({ collection: `${game.path}/state`, select: ["createdAt"] });
  const noted =
    docs[0]?.data.createdAt ??
    (await store.query({ collection: `${game.path}/log`, select: ["at"], limit: 1 })).docs[0]?.data.at;
  return noted instanceof Date ? noted.getTime() : game.createdAt;
}

async function storedGames(store: Store): Promise<Doc[]> {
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
    .addOption(jsonOption())
    .action(async (options: TargetOptions & { json?: boolean }) => {
      const json = (await withTarget(options, ({ store }) => storedGames(store)))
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
