import { show, suggestion } from "../../core/index.js";
import { findSheets, type Book } from "./book.js";
import { wordMeant } from "./grid/looseName.js";
import type { Place, SheetProblem } from "./grid/place.js";
import { readGrid, type Cell, type SheetRead, type SheetSpec } from "./grid/readGrid.js";
import type { Layout } from "./layout.js";
import { LAYOUTS } from "./layouts.js";
import { SETTINGS, SETTINGS_SHEET } from "./settings.js";

export interface LoadedSheet extends SheetRead {
  readonly place: Place;
}

/** The text of a scenario's sheets. The settings are turned on their side, into one row. */
export interface LoadedSheets {
  readonly settings: LoadedSheet;
  readonly lists: ReadonlyMap<Layout, LoadedSheet>;
  readonly problems: readonly SheetProblem[];
  readonly notes: readonly SheetProblem[];
}

const SHEET_NAMES = [SETTINGS_SHEET, ...LAYOUTS.map(({ name }) => name)];
const SETTING_NAMES = SETTINGS.map(({ name }) => name);
const SETTINGS_SPEC: SheetSpec = { columns: [{ name: "setting" }, { name: "value" }], mostRows: 200 };

export function holdsSheets(book: Book): boolean {
  return findSheets(book, SHEET_NAMES).sheets.size > 0;
}

function asOneRow(sheet: LoadedSheet): LoadedSheet {
  if (sheet.rows.length === 0 && sheet.problems.length > 0) return sheet;
  const { place } = sheet;
  const cells = new Map<string, Cell[]>();
  const problems = [...sheet.problems];
  for (const row of sheet.rows) {
    const [title, value] = [row.cells.get("setting")?.[0], row.cells.get("value")?.[0]];
    // The missing column has been reported.
    if (!title || !value) return { ...sheet, rows: [] };
    if (title.text === "" && value.text === "") continue;
    const name = wordMeant(title.text, SETTING_NAMES);
    const earlier = name && cells.get(name)?.[0];
    if (name === undefined) {
      const message = `unknown setting ${show(title.text)}${suggestion(title.text, SETTING_NAMES)}`;
      problems.push({ place: title.place, message });
    } else if (earlier) {
      problems.push({
        place: title.place,
        message: `${show(name)} is already set in row ${earlier.place.row}`,
      });
    } else {
      cells.set(name, [{ ...value, place: { ...value.place, field: name } }]);
    }
  }
  for (const { name } of SETTINGS.filter((field) => !field.optional && !cells.has(field.name))) {
    problems.push({ place, message: `the setting ${show(name)} is missing` });
  }
  return { ...sheet, rows: [{ place, cells }], problems };
}

export function loadSheets(book: Book): LoadedSheets {
  const found = findSheets(book, SHEET_NAMES);
  const load = (name: string, spec: SheetSpec, optional = false): LoadedSheet => {
    const sheet = found.sheets.get(name);
    const place = book.placeOf(sheet?.title ?? name + book.suffix);
    if (sheet) return { place, ...readGrid(place, sheet.grid(spec.columns), spec) };
    return { place, rows: [], problems: optional ? [] : [{ place, message: "this sheet is missing" }] };
  };
  const settings = asOneRow(load(SETTINGS_SHEET, SETTINGS_SPEC));
  const lists = new Map(
    LAYOUTS.map((layout) => [
      layout,
      load(layout.name, { ...layout, columns: layout.fields }, layout.optional),
    ]),
  );
  const problems = [found, settings, ...lists.values()].flatMap((one) => one.problems);
  return {
    settings,
    lists,
    problems,
    notes: [found, settings, ...lists.values()].flatMap((one) => one.notes ?? []),
  };
}
