import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import type { Scenario } from "../../../functions/src/flood/index.js";
import {
  scenarioTabs,
  sheetsGuide,
  unmistakable,
  unreadable,
  type Book,
  type ColumnSpec,
  type Grid,
} from "../../../functions/src/flood/workbook/index.js";
import { csvText, type Tab } from "../../../reports/index.js";
import { onFile } from "../../files/fileErrors.js";
import { readText } from "../../files/text.js";
import { UserError } from "../../userError.js";
import { csvGrid } from "./csvGrid.js";

/** Leaves out the lock files and shadow copies that Office and macOS put beside a sheet. */
const isSheetFile = (file: string): boolean => /\.(csv|tsv)$/i.test(file) && !/^(\.|~\$)/.test(file);

function gridAt(file: string, columns: readonly ColumnSpec[]): Grid {
  try {
    return csvGrid(readText(file), columns);
  } catch (error) {
    // One unreadable sheet must not hide the problems of the others.
    if (error instanceof UserError) return unreadable(error.message.replace(`${file}: `, ""));
    throw error;
  }
}

/** The CSV files of a folder, as the sheets of a scenario. */
export function folderBook(folder: string): Book {
  const files = onFile(folder, () => readdirSync(folder)).filter(isSheetFile);
  return {
    place: { file: folder },
    suffix: ".csv",
    placeOf: (title) => ({ file: join(folder, title) }),
    sheets: files.sort().map((title) => ({
      title,
      name: parse(title).name.replace(/\.csv$/i, ""),
      grid: (columns) => gridAt(join(folder, title), columns),
    })),
  };
}

/** Without a byte order mark, Excel takes UTF-8 for Windows-1252. Plain ASCII needs none. */
function sheetText({ rows }: Tab): string {
  const text = csvText(
    rows.map((row) => row.map((cell) => (typeof cell === "number" ? unmistakable(cell) : cell))),
  );
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

/** A scenario as the files of a folder, by name. */
export function sheetsOf(scenario: Scenario): Record<string, string> {
  const files = scenarioTabs(scenario).map((tab) => [`${tab.name}.csv`, sheetText(tab)] as const);
  return { ...Object.fromEntries(files), "README.txt": sheetsGuide() };
}
