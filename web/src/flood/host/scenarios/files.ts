// A scenario to a workbook and back, by the same code as the commands use.
import { describeProblem } from "../../../../../functions/src/core/index.js";
import { checkScenario } from "../../../../../functions/src/flood/index.js";
import {
  checkSheets,
  helpTab,
  holdsSheets,
  scenarioTabs,
  workbookBook,
  type CheckedSheets,
} from "../../../../../functions/src/flood/workbook/index.js";
import { workbookOf } from "../../../../../reports/index.js";
import { readWorkbook, WorkbookError } from "../../../../../reports/readWorkbook/index.js";
import { readJson } from "../../../ui/readJson.js";
import { t } from "../../../ui/text.js";
import type { WholeScenario } from "./library.js";

export async function workbookFile(name: string, scenario: WholeScenario): Promise<File> {
  return new File([await workbookOf([helpTab(), ...scenarioTabs(scenario)])], `${name}.xlsx`);
}

const refused = ({ name }: File, ...messages: string[]): CheckedSheets => ({
  problems: messages.map((message) => ({ place: { file: name }, message })),
  notes: [],
});

async function checkJson(file: File): Promise<CheckedSheets> {
  let data: unknown;
  try {
    data = await readJson(file);
  } catch (error) {
    return refused(file, (error as Error).message);
  }
  const checked = checkScenario(data);
  return checked.ok
    ? { scenario: checked.value, problems: [], notes: [] }
    : refused(file, ...checked.problems.map(describeProblem));
}

export async function checkFile(file: File): Promise<CheckedSheets> {
  if (/\.json$/i.test(file.name)) return checkJson(file);
  try {
    const book = workbookBook(file.name, readWorkbook(new Uint8Array(await file.arrayBuffer())));
    if (holdsSheets(book)) return checkSheets(book);
    return refused(
      file,
      t("This workbook has none of a scenario’s sheets. Download a scenario to start from."),
    );
  } catch (error) {
    if (error instanceof WorkbookError) return refused(file, error.message);
    throw error;
  }
}
