import type { Problem } from "../../../functions/src/core/index.js";
import { CellReader, THOUSANDS_SETTING } from "../../files/csv/cellReader.js";
import type { SheetProblem } from "../../files/csv/place.js";
import type { Cell, Row } from "../../files/csv/readSheet.js";
import { draftOf, type Reading } from "./draft.js";
import type { Field } from "./layout.js";
import { addList } from "./lists.js";
import { loadSheets, type LoadedSheet } from "./load.js";
import { Origins } from "./origins.js";
import { SETTINGS } from "./settings.js";

/** What a folder of sheets says, before it is checked as a scenario. */
export interface SheetsRead {
  readonly data: unknown;
  readonly problems: readonly SheetProblem[];
  readonly notes: readonly SheetProblem[];
  locate(problem: Problem): SheetProblem[];
}

const NUMBER_KINDS: readonly Field["kind"][] = ["number", "money", "percent", "discount"];

function numberCells({ rows }: LoadedSheet, fields: readonly Field[]): Cell[] {
  const numeric = fields.filter((field) => NUMBER_KINDS.includes(field.kind));
  return rows.flatMap((row) => numeric.flatMap((field) => row.cells.get(field.name) ?? []));
}

export function readSheets(folder: string): SheetsRead {
  const { settings, lists, problems, notes } = loadSheets(folder);
  const settingsRow: Row = settings.rows[0] ?? { place: { file: settings.file }, cells: new Map() };
  const numbers = [
    ...numberCells(settings, SETTINGS),
    ...[...lists].flatMap(([layout, sheet]) => numberCells(sheet, layout.fields)),
  ];
  const cells = new CellReader(numbers, settingsRow.cells.get(THOUSANDS_SETTING)?.[0]);
  const origins = new Origins(folder);
  const reading: Reading = { cells, origins, keyed: new Map() };

  const scenario = draftOf(settingsRow, SETTINGS, [], reading);
  // Where no setting of a group could be read, the group itself is missing, and that is no news.
  origins.alreadyReported(["parameters"]);
  const linkProblems = [...lists].flatMap(([layout, sheet]) => addList(scenario, layout, sheet, reading));
  return {
    data: scenario.data,
    problems: [...problems, ...linkProblems, ...cells.problems],
    notes: [...notes, ...cells.notes],
    locate: (problem) => origins.locate(problem),
  };
}
