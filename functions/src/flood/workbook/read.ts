import type { Problem } from "../../core/index.js";
import { checkScenario } from "../scenario/check.js";
import type { Scenario } from "../scenario/schema.js";
import type { Book } from "./book.js";
import { CellReader, THOUSANDS_SETTING } from "./grid/cellReader.js";
import { inReadingOrder, type SheetProblem } from "./grid/place.js";
import type { Cell, Row } from "./grid/readGrid.js";
import { draftOf, type ReadContext } from "./draft.js";
import type { Field } from "./layout.js";
import { addList } from "./lists.js";
import { loadSheets, type LoadedSheet } from "./load.js";
import { Origins } from "./origins.js";
import { SETTINGS } from "./settings.js";

/** What the sheets say, before it is checked as a scenario. */
export interface SheetsRead {
  readonly data: unknown;
  /** What the user should know was passed over, or taken for granted. */
  readonly notes: readonly SheetProblem[];
  /** These problems of the scenario at their cells, together with those met in reading the sheets. */
  problemsWith(problems: readonly Problem[]): SheetProblem[];
}

export interface CheckedSheets {
  /** Only if there are no problems. */
  readonly scenario?: Scenario;
  readonly problems: readonly SheetProblem[];
  readonly notes: readonly SheetProblem[];
}

const NUMBER_KINDS: readonly Field["kind"][] = ["number", "money", "percent", "discount"];

function numberCells({ rows }: LoadedSheet, fields: readonly Field[]): Cell[] {
  const numeric = fields.filter((field) => NUMBER_KINDS.includes(field.kind));
  return rows.flatMap((row) => numeric.flatMap((field) => row.cells.get(field.name) ?? []));
}

export function readSheets(book: Book): SheetsRead {
  const { settings, lists, problems, notes } = loadSheets(book);
  const settingsRow: Row = settings.rows[0] ?? { place: settings.place, cells: new Map() };
  const numbers = [
    ...numberCells(settings, SETTINGS),
    ...[...lists].flatMap(([layout, sheet]) => numberCells(sheet, layout.fields)),
  ];
  const cells = new CellReader(numbers, settingsRow.cells.get(THOUSANDS_SETTING)?.[0]);
  const origins = new Origins(book.place);
  const context: ReadContext = { cells, origins, keyed: new Map() };

  const scenario = draftOf(settingsRow, SETTINGS, [], context);
  // Where no setting of a group could be read, the group itself is missing, and that is no news.
  origins.alreadyReported(["parameters"]);
  const linkProblems = [...lists].flatMap(([layout, sheet]) => addList(scenario, layout, sheet, context));
  const own = [...problems, ...linkProblems, ...cells.problems];
  return {
    data: scenario.data,
    notes: [...notes, ...cells.notes],
    problemsWith: (more) => inReadingOrder([...own, ...more.flatMap((problem) => origins.locate(problem))]),
  };
}

export function checkSheets(book: Book): CheckedSheets {
  const sheets = readSheets(book);
  const checked = checkScenario(sheets.data);
  const problems = sheets.problemsWith(checked.ok ? [] : checked.problems);
  const scenario = checked.ok && problems.length === 0 ? checked.value : undefined;
  return { scenario, problems, notes: sheets.notes };
}
