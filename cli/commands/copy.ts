import { Argument, type Command } from "commander";
import { DataFolder } from "../../server/index.js";
import { fileTarget, runningServer, serverOn, withTarget } from "../backend/locate.js";
import { serverTarget, type ServerTarget } from "../backend/serverTarget.js";
import { Catalogue, moduleOption, type ModuleOptions } from "../catalogue.js";
import { copyGames, type Copied } from "../copy/copyGames.js";
import { DATA_FOLDER, jsonOption } from "../options.js";
import { print } from "../output/report.js";
import { linksForLockedOutHosts } from "../serve/links.js";
import { openFolder } from "../serve/openFolder.js";
import { startGames } from "../serve/ownServer.js";

interface Options extends ModuleOptions {
  readonly project: string;
  readonly data?: string;
  readonly json?: boolean;
}

/** The file, also while its server runs, since that gives every game as it was at one moment. */
async function localSource(data: string | undefined): Promise<ServerTarget> {
  const running = data === undefined ? await runningServer() : undefined;
  return running && !running.folder?.hasDatabase ? running : fileTarget(data ?? running?.name ?? DATA_FOLDER);
}

async function localDestination(data: string | undefined): Promise<ServerTarget> {
  const folder = new DataFolder(data ?? DATA_FOLDER);
  const running = await (data === undefined ? runningServer() : serverOn(folder));
  if (running) return running;
  const { release } = await openFolder(folder);
  const server = await startGames({ file: folder.database });
  return serverTarget({
    admin: server.admin,
    name: folder.path,
    folder,
    onClose: () => server.stop().finally(release),
  });
}

function describe(
  { games, skipped, documents, accounts, withoutPassword, takenAddresses }: Copied,
  to: string,
): string[] {
  const listed = (words: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${words}: ${names.join(", ")}.`] : [];
  return [
    `Copied ${games.length} games (${documents} documents) and ${accounts} accounts to ${to}. Players come back with their rejoin codes.`,
    ...listed("Left as they are, since it has them already", skipped),
    ...listed("These accounts need a new password there", withoutPassword),
    ...listed("Other accounts have these addresses there, so their games need the host code", takenAddresses),
  ];
}

async function copy(direction: "to" | "from", options: Options): Promise<void> {
  await withTarget({ project: options.project }, async (project) => {
    const local = await (direction === "to" ? localSource(options.data) : localDestination(options.data));
    try {
      const [source, destination] = direction === "to" ? [local, project] : [project, local];
      const { collections, roles } = await Catalogue.of(local, options);
      const copied = await copyGames(source, destination, collections, roles);
      const note = local.folder?.note();
      const url = note?.url ?? local.url;
      const hasNewHosts = direction === "from" && copied.accounts > 0;
      const links = !hasNewHosts
        ? []
        : url
          ? await linksForLockedOutHosts(local.admin, url, collections)
          : [
              "Once the server runs, `roundkeeper invite --locked-out` gives each host without a password a link.",
            ];
      print({ json: copied, text: [...describe(copied, destination.name), ...links].join("\n") }, options);
    } finally {
      await local.close();
    }
  });
}

export function addCopy(program: Command): void {
  program
    .command("copy")
    .description(
      "copy the games and their hosts between this server and a Firebase project; it replaces nothing",
    )
    .addArgument(new Argument("<direction>", "to the project, or from it").choices(["to", "from"]))
    .requiredOption("--project <id>", "the Firebase project")
    .option("--data <folder>", `the server's data folder (default: the running server's, or ${DATA_FOLDER})`)
    .addOption(moduleOption())
    .addOption(jsonOption())
    .action(copy);
}
