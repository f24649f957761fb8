import type { Command } from "commander";
import { existsSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { debriefOf } from "../../functions/src/flood/debrief/index.js";
import { comparisonDataset, floodReport } from "../../reports/flood/index.js";
import { dataOption, projectOption, readingFrom, type TargetOptions } from "../backend/locate.js";
import { findUnit } from "../commands/unitPath.js";
import { saveDataset, writeNewFile } from "../files/dataset.js";
import { jsonOption } from "../options.js";
import { print } from "../output/report.js";
import { wordingIn } from "../wording.js";
import { readTranscripts } from "./export.js";
import { unitOf } from "../../functions/src/core/index.js";
import {
  floodTable,
  floodWorkshop,
  transcriptsOfFile,
  type NamedWorkshop,
} from "../../functions/src/flood/index.js";
import { readerOf } from "../../functions/src/runtime/index.js";
import { onFile } from "../files/fileErrors.js";
import { JsonFile } from "../files/jsonFile.js";
import { readGameFile } from "./gameFile.js";

interface Options extends TargetOptions {
  readonly out: string;
  readonly names?: boolean;
  readonly language: string;
  readonly json?: boolean;
}

const storedAt = (typed: string, options: TargetOptions): Promise<NamedWorkshop> =>
  readingFrom(options, async ({ store }) =>
    readTranscripts(
      readerOf(store, (path) =>
        unitOf<unknown>(path.startsWith("floodGroups/") ? floodTable : floodWorkshop),
      ),
      await findUnit(store, typed, ["floodWorkshops", "floodGroups"]),
    ),
  );

/** A game file or an export's folder, if there is one of this name, and else a stored game. */
async function workshopAt(typed: string, options: TargetOptions): Promise<NamedWorkshop> {
  if (!existsSync(typed) && !/\.json$/i.test(typed)) return storedAt(typed, options);
  const path = onFile(typed, () => statSync(typed)).isDirectory() ? join(typed, "game.json") : typed;
  const file = readGameFile(JsonFile.read(path));
  const { name, dir } = parse(resolve(path));
  return {
    name: file.name ?? (name === "game" ? basename(dir) : name),
    transcripts: await transcriptsOfFile(file),
  };
}

async function compare(sources: string[], options: Omit<Options, "names">): Promise<void> {
  const wording = wordingIn(options.language);
  const workshops: NamedWorkshop[] = [];
  for (const source of sources) workshops.push(await workshopAt(source, options));
  print(saveDataset(options.out, comparisonDataset(workshops, wording)), options);
}

async function report(typed: string, options: Options): Promise<void> {
  const { out, names = false } = options;
  const wording = wordingIn(options.language);
  const { name, transcripts } = await workshopAt(typed, options);
  writeNewFile(out, floodReport(name, debriefOf(transcripts), wording, { names }));
  const text = `Written to ${out}, ${names ? "with" : "without"} players' names. Open it in a browser to read or print it.`;
  print({ json: { file: out, names }, text }, options);
}

const SOURCE = "a path such as floodWorkshops/abc, an id, a game file, or the folder of an export";

export function addReportCommands(program: Command): void {
  program
    .command("compare")
    .description("write one report and one data set over several flood workshops")
    .argument("<workshops...>", `each is ${SOURCE}`)
    .option("--out <place>", "a folder, or a file that ends in .zip or .xlsx", "comparison")
    .option("--language <code>", "of the report: en or nl", "en")
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(compare);
  program
    .command("report")
    .description("write the debrief of a flood table or workshop as one printable HTML file")
    .argument("<path>", SOURCE)
    .option("--out <file>", "where to write", "report.html")
    .option("--names", "show players' names instead of numbers")
    .option("--language <code>", "en or nl", "en")
    .addOption(projectOption())
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(report);
}
