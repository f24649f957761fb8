import { suggestion, type WorkbookTab } from "../../core/index.js";
import type { ColumnSpec } from "./grid/header.js";
import { looseName } from "./grid/looseName.js";
import type { Place, SheetProblem } from "./grid/place.js";
import { MOST_LINES, overLimit, unreadable, type Content, type Grid } from "./grid/readGrid.js";

export interface BookSheet {
  /** As its user sees it: "Houses (2).csv". */
  readonly title: string;
  /** The title without a file's ending. */
  readonly name: string;
  grid(columns: readonly ColumnSpec[]): Grid;
}

/** The sheets that a user brought: a workbook, or a folder of CSV files. */
export interface Book {
  readonly place: Place;
  /** What follows a sheet's name in its title. */
  readonly suffix: string;
  readonly sheets: readonly BookSheet[];
  placeOf(title: string): Place;
}

export const HELP_SHEET = "help";
const MOST_COLUMNS = 256;

function gridOf({ cells }: WorkbookTab): Grid {
  const height = cells.reduce((most, { row }) => Math.max(most, row + 1), 0);
  const width = cells.reduce((most, { column }) => Math.max(most, column + 1), 0);
  if (height > MOST_LINES) return unreadable(overLimit(height, "rows", MOST_LINES));
  if (width > MOST_COLUMNS) return unreadable(overLimit(width, "columns", MOST_COLUMNS));
  const rows = Array.from({ length: height }, (): Content[] => []);
  for (const { row, column, ...content } of cells) (rows[row] ?? [])[column] = content;
  const empty = { text: "" };
  return { rows: rows.map((row) => Array.from(row, (content?: Content) => content ?? empty)) };
}

export function workbookBook(file: string, tabs: readonly WorkbookTab[]): Book {
  // Like a column, a tab is the author's own if its name starts with "#".
  const read = tabs.filter(({ name }) => looseName(name) !== HELP_SHEET && !name.startsWith("#"));
  return {
    place: { file },
    suffix: "",
    placeOf: (sheet) => ({ file, sheet }),
    sheets: read.map((tab) => ({ title: tab.name, name: tab.name, grid: () => gridOf(tab) })),
  };
}

/** Spreadsheets put the workbook's name before a sheet's, and browsers a number after it: "Delft - Houses (2)". */
function isNamed(sheet: BookSheet, name: string): boolean {
  const parts = sheet.name.replace(/ ?\(\d+\)$/, "").split("-");
  return parts.some((_, first) => looseName(parts.slice(first).join("")) === looseName(name));
}

/** Finds the sheets with these names. */
export function findSheets(
  book: Book,
  names: readonly string[],
): { sheets: Map<string, BookSheet>; problems: SheetProblem[]; notes: SheetProblem[] } {
  const sheets = new Map<string, BookSheet>();
  const problems: SheetProblem[] = [];
  const notes: SheetProblem[] = [];
  const titles = names.map((name) => name + book.suffix);
  for (const sheet of book.sheets) {
    const place = book.placeOf(sheet.title);
    const name = names.find((one) => isNamed(sheet, one));
    const earlier = name && sheets.get(name);
    if (name === undefined) {
      const hint = suggestion(sheet.title, titles);
      // A near miss is a sheet whose rows would be lost; any other is the user's own.
      (hint ? problems : notes).push({ place, message: `no sheet has this name${hint}, so it is not read` });
    } else if (earlier) {
      problems.push({ place, message: `${earlier.title} is the ${name} sheet too; keep one of the two` });
    } else {
      sheets.set(name, sheet);
    }
  }
  return { sheets, problems, notes };
}
