// A scenario to a workbook and back, by the same code as the commands use.
import "./phrases.js";
import { checkScenario } from "../../../../../functions/src/flood/index.js";
import {
  checkSheets,
  helpTab,
  holdsSheets,
  scenarioTabs,
  workbookBook,
  type CheckedSheets,
} from "../../../../../functions/src/flood/workbook/index.js";
import { workbookOf, type Tab } from "../../../../../reports/index.js";
import { readWorkbook, WorkbookError } from "../../../../../reports/readWorkbook/index.js";
import { MAX_FILE_BYTES, readJson, tooLarge } from "../../../ui/readJson.js";
import { t } from "../../../ui/text.js";
import type { WholeScenario } from "./library.js";
import { told } from "../../../ui/told.js";
import { toldProblem } from "../../../ui/toldProblem.js";

/** The help and the settings explain themselves in their third column. Names of sheets and columns stay English. */
function withNotesTold(tab: Tab): Tab {
  return {
    ...tab,
    rows: tab.rows.map((row) =>
      row.map((cell, column) => (column === 2 && typeof cell === "string" ? told(cell) : cell)),
    ),
  };
}

export function workbookFile(name: string, scenario: WholeScenario): File {
  const [settings, ...others] = scenarioTabs(scenario);
  return new File(
    [workbookOf([helpTab(), settings ?? []].flat().map(withNotesTold).concat(others))],
    `${name}.xlsx`,
  );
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
    : refused(file, ...checked.problems.map(toldProblem));
}

export async function checkFile(file: File): Promise<CheckedSheets> {
  if (file.size > MAX_FILE_BYTES) return refused(file, tooLarge(file));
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
