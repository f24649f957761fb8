import type { Command } from "commander";
import { statSync } from "node:fs";
import { openForReading, saveCopy } from "../../server/index.js";
import { databaseAt, runningServer } from "../backend/locate.js";
import { onFile } from "../files/fileErrors.js";
import { DATA_FOLDER, jsonOption } from "../options.js";
import { print } from "../output/report.js";
import { UserError } from "../userError.js";

async function backup(file: string, options: { data?: string; json?: boolean }): Promise<void> {
  const running = options.data === undefined ? await runningServer() : undefined;
  if (running && !running.folder?.hasDatabase)
    throw new UserError("The server was started with --no-data, so it has no file to back up.");
  // This process reads the file itself, so play goes on meanwhile.
  const db = openForReading(databaseAt(options.data ?? running?.name ?? DATA_FOLDER));
  onFile(file, () => saveCopy(db, file));
  db.close();
  openForReading(file).close();
  const text = [
    `Wrote and checked ${file}. It holds every game and account, so keep it as safe as the data folder.`,
    `To start from it: roundkeeper start --restore ${file} --data NEW-FOLDER`,
  ].join("\n");
  print({ json: { file, bytes: statSync(file).size }, text }, options);
}

export function addBackup(program: Command): void {
  program
    .command("backup")
    .description("write all games and accounts of the server to one file, also during play")
    .argument("<file>", "a file that does not exist yet")
    .option("--data <folder>", `the data folder (default: the running server's, or ${DATA_FOLDER})`)
    .addOption(jsonOption())
    .action(backup);
}
