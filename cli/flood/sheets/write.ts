import type { Scenario } from "../../../functions/src/flood/index.js";
import { helpTab, scenarioTabs } from "../../../functions/src/flood/workbook/index.js";
import { workbookOf } from "../../../reports/index.js";
import { writeNewFile, writeNewFiles } from "../../files/dataset.js";
import type { Report } from "../../output/report.js";
import { sheetsOf } from "./folder.js";

/** Writes a scenario as one workbook if `out` ends in .xlsx, and else as a folder of CSV sheets. */
export function writeSheets(scenario: Scenario, out: string): Report {
  if (/\.xlsx$/i.test(out)) {
    writeNewFile(out, workbookOf([helpTab(), ...scenarioTabs(scenario)]));
    return { json: { file: out }, text: `Written to ${out}. Its first sheet explains the others.` };
  }
  const files = sheetsOf(scenario);
  writeNewFiles(out, files);
  const names = Object.keys(files);
  return { json: { folder: out, files: names }, text: `Written to ${out}: ${names.join(", ")}.` };
}
