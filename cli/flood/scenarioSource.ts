import { statSync } from "node:fs";
import { dirname } from "node:path";
import { describeProblem, type Problem } from "../../functions/src/core/index.js";
import { checkScenario, type Scenario } from "../../functions/src/flood/index.js";
import {
  describeSheetProblem,
  holdsSheets,
  readSheets,
  workbookBook,
  type Book,
} from "../../functions/src/flood/workbook/index.js";
import { readWorkbook, WorkbookError } from "../../reports/readWorkbook/index.js";
import { JsonFile } from "../files/jsonFile.js";
import { onFile } from "../files/fileErrors.js";
import { printable } from "../output/report.js";
import { UserError } from "../userError.js";
import { folderBook } from "./sheets/folder.js";
import { readBytes } from "../files/text.js";

const PROBLEMS_SHOWN = 200;

/** A scenario as a JSON file, a workbook or a folder of sheets gives it, not yet checked. */
export interface ScenarioSource {
  readonly data: unknown;
  /** Lines that place these problems in the source, together with those met in reading it. */
  complaints(problems: readonly Problem[]): string[];
}

export function jsonSource(file: JsonFile): ScenarioSource {
  return {
    data: file.data,
    complaints: (problems) => (problems.length > 0 ? [file.error(problems).message] : []),
  };
}

export function sheetsSource(book: Book): ScenarioSource {
  if (!holdsSheets(book)) {
    const advice = '"roundkeeper scenario sheets" writes a set to start from';
    throw new UserError(`${book.place.file}: there are no sheets here. ${advice}.`);
  }
  const sheets = readSheets(book);
  for (const note of sheets.notes) console.error(printable(`Note: ${describeSheetProblem(note)}`));
  return {
    data: sheets.data,
    complaints(problems) {
      const all = sheets.problemsWith(problems);
      const more = all.length > PROBLEMS_SHOWN ? [`…and ${all.length - PROBLEMS_SHOWN} more problems.`] : [];
      return [...all.slice(0, PROBLEMS_SHOWN).map(describeSheetProblem), ...more];
    },
  };
}

/** Older and other kinds of workbook count too, so that their user is told to save them as .xlsx. */
export const isWorkbook = (path: string): boolean => /\.(xls[xmb]?|ods|numbers)$/i.test(path);

function workbookAt(path: string): Book {
  try {
    return workbookBook(path, readWorkbook(readBytes(path)));
  } catch (error) {
    throw error instanceof WorkbookError ? new UserError(`${path}: ${error.message}.`) : error;
  }
}

/** A path to one of the CSV sheets stands for their folder. */
export function openScenario(path: string): ScenarioSource {
  if (onFile(path, () => statSync(path)).isDirectory()) return sheetsSource(folderBook(path));
  if (isWorkbook(path)) return sheetsSource(workbookAt(path));
  return /\.[ct]sv$/i.test(path) ? sheetsSource(folderBook(dirname(path))) : jsonSource(JsonFile.read(path));
}

/** Throws a `UserError` that lists all of the source's problems. */
export function scenarioFrom(source: ScenarioSource): Scenario {
  const checked = checkScenario(source.data);
  const problems = checked.ok ? [] : checked.problems;
  const complaints = source.complaints(problems);
  if (checked.ok && complaints.length === 0) return checked.value;
  throw new UserError((complaints.length > 0 ? complaints : problems.map(describeProblem)).join("\n"));
}

export function readScenario(path: string): Scenario {
  return scenarioFrom(openScenario(path));
}
