import { show, suggestion, type Problem } from "../../../functions/src/core/problems.js";
import { CellReader, THOUSANDS_SETTING } from "../../files/csv/cellReader.js";
import type { SheetProblem } from "../../files/csv/place.js";
import type { Cell, Row } from "../../files/csv/readSheet.js";
import { draftOf, type Draft, type Reading } from "./draft.js";
import type { Field, Layout } from "./layout.js";
import { LAYOUTS } from "./layouts.js";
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

const isUnreadable = (sheet: LoadedSheet): boolean => sheet.rows.length === 0 && sheet.problems.length > 0;

/** The item of another sheet that a row belongs to. A sheet that could not be read has none to offer. */
function ownerOf(row: Row, parent: NonNullable<Layout["parent"]>, reading: Reading): Draft | SheetProblem[] {
  const owners = reading.keyed.get(parent.layout);
  const cell = row.cells.get(parent.column)?.[0];
  if (!owners || !cell) return [];
  const keys = [...owners.keys()];
  const key = String(reading.cells.read(cell, keys) ?? "");
  const message = `unknown ${parent.column} ${show(key)}${suggestion(key, keys)}: ${parent.layout.name}.csv has none`;
  return owners.get(key) ?? [{ place: cell.place, message }];
}

/** Adds a sheet's rows to the scenario, and returns what is wrong with the links between sheets. */
function addList(scenario: Draft, layout: Layout, sheet: LoadedSheet, reading: Reading): SheetProblem[] {
  const { list, key, parent, fields } = layout;
  if (!parent && isUnreadable(sheet)) {
    reading.origins.alreadyReported([list]);
    return [];
  }
  if (!parent && !layout.optional) scenario.data[list] = [];
  if (!parent) reading.origins.record([list], { file: sheet.file });

  const problems: SheetProblem[] = [];
  const keyed = new Map<string, Draft>();
  for (const row of sheet.rows) {
    const owner = parent ? ownerOf(row, parent, reading) : scenario;
    if (Array.isArray(owner)) {
      problems.push(...owner);
      continue;
    }
    const siblings = (owner.data[list] ??= []) as unknown[];
    const draft = draftOf(row, fields, [...owner.path, list, siblings.length], reading);
    for (const child of LAYOUTS.filter((other) => other.parent?.layout === layout))
      draft.data[child.list] = [];
    siblings.push(draft.data);

    const cell = row.cells.get(key ?? "")?.[0];
    const name = cell && reading.cells.read(cell, "text");
    if (!cell || typeof name !== "string") continue;
    if (!keyed.has(name)) keyed.set(name, draft);
    // A key that is part of the scenario is checked with it.
    else if (!Object.hasOwn(draft.data, key ?? "")) {
      problems.push({
        place: cell.place,
        message: `${show(name)} is a duplicate: an earlier row has it too`,
      });
    }
  }
  if (keyed.size > 0 || sheet.problems.length === 0) reading.keyed.set(layout, keyed);
  return problems;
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
