import type { Command } from "commander";
import { IntlMessageFormat } from "intl-messageformat";
import { existsSync, readFileSync } from "node:fs";
import { debriefOf } from "../../functions/src/flood/debrief/index.js";
import { floodReport } from "../../reports/flood/index.js";
import type { Wording } from "../../reports/index.js";
import { projectOption, withTarget, type TargetOptions } from "../backend/target.js";
import { findUnit } from "../commands/unitPath.js";
import { writeNewFile } from "../files/dataset.js";
import { jsonOption } from "../options.js";
import { print } from "../output/report.js";
import { packageFile } from "../packageFiles.js";
import { UserError } from "../userError.js";
import { readRecords } from "./export.js";

interface Options extends TargetOptions {
  readonly out: string;
  readonly names?: boolean;
  readonly language: string;
  readonly json?: boolean;
}

/** Words a report with the app's own catalogue. */
export function wordingIn(language: string): Wording {
  const file = packageFile("web", "src", "locales", `${language}.json`);
  if (language !== "en" && !(/^[a-z]{2}$/.test(language) && existsSync(file))) {
    throw new UserError(`--language: the app has no catalogue for "${language}". Try en or nl.`);
  }
  const catalogue =
    language === "en" ? {} : (JSON.parse(readFileSync(file, "utf8")) as Record<string, string>);
  return {
    locale: language,
    t: (english, values) =>
      String(new IntlMessageFormat(catalogue[english] || english, language).format(values)),
  };
}

async function report(typed: string, options: Options): Promise<void> {
  const { out, names = false } = options;
  const wording = wordingIn(options.language);
  const { name, records } = await withTarget(options, async ({ store }) =>
    readRecords(store, await findUnit(store, typed, ["floodWorkshops", "floodGroups"])),
  );
  writeNewFile(out, floodReport(name, debriefOf(records), wording, { names }));
  const text = `Written to ${out}, ${names ? "with" : "without"} players' names. Open it in a browser to read or print it.`;
  print({ json: { file: out, names }, text }, options);
}

export function addReportCommand(program: Command): void {
  program
    .command("report")
    .description("write the debrief of a flood table or workshop as one printable HTML file")
    .argument("<path>", "its path, such as floodWorkshops/abc, or its id")
    .option("--out <file>", "where to write", "report.html")
    .option("--names", "show players' names instead of numbers")
    .option("--language <code>", "en or nl", "en")
    .addOption(projectOption())
    .addOption(jsonOption())
    .action(report);
}
