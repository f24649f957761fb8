import { required, show, suggestion } from "../../core/index.js";
import { isBlank, type CellValue } from "./grid/cellReader.js";
import type { Place, SheetProblem } from "./grid/place.js";
import type { Row } from "./grid/readGrid.js";
import { draftOf, kindOf, valueIn, type Draft, type ReadContext } from "./draft.js";
import type { Layout } from "./layout.js";
import { LAYOUTS } from "./layouts.js";
import type { LoadedSheet } from "./load.js";

type Complain = (place: Place, message: string) => void;

/** The value in a column that links two sheets. */
function linkIn(row: Row, layout: Layout, column: string, context: ReadContext, complain: Complain) {
  const field = required(
    layout.fields.find(({ name }) => name === column),
    `column ${column}`,
  );
  const cell = row.cells.get(column)?.[0];
  // A link that is also part of the scenario, such as an id, is checked with the scenario.
  const complainHere = (message: string): void => {
    if (cell && field.path.length === 0) complain(cell.place, message);
  };
  if (cell && isBlank(cell, kindOf(field, row, context))) complainHere("is missing");
  return { value: cell && valueIn(cell, field, row, context), complainHere };
}

/** The object whose list a row is an item of. A sheet that could not be read has none to offer. */
function ownerOf(row: Row, layout: Layout, scenario: Draft, context: ReadContext, complain: Complain) {
  const { parent } = layout;
  if (!parent) return scenario;
  const owners = context.keyed.get(parent.layout);
  const { value, complainHere } = linkIn(row, layout, parent.column, context, complain);
  if (!owners || value === undefined) return undefined;
  if (!owners.has(value)) {
    const hint = typeof value === "string" ? suggestion(value, [...owners.keys()].map(String)) : "";
    complainHere(
      `unknown ${parent.column} ${show(value)}${hint || `: it is not in the ${parent.layout.name} sheet`}`,
    );
  }
  return owners.get(value);
}

/** Adds a sheet's rows to the scenario, and returns what is wrong with the links between sheets. */
export function addList(
  scenario: Draft,
  layout: Layout,
  sheet: LoadedSheet,
  context: ReadContext,
): SheetProblem[] {
  const { list, key, parent, fields } = layout;
  if (sheet.rows.length === 0 && sheet.problems.length > 0) {
    context.origins.alreadyReported([list]);
    return [];
  }
  if (!parent) context.origins.record([list], sheet.place);
  if (!parent && !layout.optional) scenario.data[list] = [];

  const problems: SheetProblem[] = [];
  const complain: Complain = (place, message) => problems.push({ place, message });
  const innerLists = LAYOUTS.filter((other) => other.parent?.layout === layout);
  const keyed = new Map<CellValue, Draft>();
  for (const row of sheet.rows) {
    const owner = ownerOf(row, layout, scenario, context, complain);
    if (!owner) continue;
    const siblings = (owner.data[list] ??= []) as unknown[];
    const draft = draftOf(row, fields, [...owner.path, list, siblings.length], context);
    for (const inner of innerLists) draft.data[inner.list] = [];
    siblings.push(draft.data);

    if (key === undefined) continue;
    const { value, complainHere } = linkIn(row, layout, key, context, complain);
    if (value === undefined) continue;
    if (keyed.has(value)) complainHere(`${show(value)} is a duplicate: an earlier row has it too`);
    else keyed.set(value, draft);
  }
  if (keyed.size > 0 || sheet.problems.length === 0) context.keyed.set(layout, keyed);
  return problems;
}
