import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { suggestion } from "../../../functions/src/core/index.js";
import { onFile } from "../text.js";
import { looseName } from "./looseName.js";
import type { SheetProblem } from "./place.js";

export interface SheetFolder {
  /** The path of each sheet that is there, by its name. */
  readonly files: ReadonlyMap<string, string>;
  readonly problems: readonly SheetProblem[];
  readonly notes: readonly SheetProblem[];
}

/** Leaves out the lock files and shadow copies that Office and macOS put beside a sheet. */
const isSheetFile = (file: string): boolean => /\.(csv|tsv)$/i.test(file) && !/^(\.|~\$)/.test(file);

/** Spreadsheets put the workbook's name before a sheet's, and browsers a number after it: "Delft - Houses (2).csv". */
function isNamed(file: string, name: string): boolean {
  const parts = parse(file)
    .name.replace(/(\.csv| ?\(\d+\))$/i, "")
    .split("-");
  return parts.some((_, first) => looseName(parts.slice(first).join("")) === looseName(name));
}

/** Finds the sheets with these names in a folder. */
export function findSheets(folder: string, names: readonly string[]): SheetFolder {
  const candidates = onFile(folder, () => readdirSync(folder))
    .filter(isSheetFile)
    .sort();
  const files = new Map<string, string>();
  const problems: SheetProblem[] = [];
  const notes: SheetProblem[] = [];
  for (const candidate of candidates) {
    const place = { file: join(folder, candidate) };
    const name = names.find((one) => isNamed(candidate, one));
    if (name === undefined) {
      const hint = suggestion(
        candidate,
        names.map((one) => `${one}.csv`),
      );
      // A near miss is a sheet whose rows would be lost; any other file is the user's own.
      (hint ? problems : notes).push({ place, message: `no sheet has this name${hint}, so it is not read` });
    } else if (files.has(name)) {
      problems.push({ place, message: `${files.get(name)} is the ${name} sheet too; keep one of the two` });
    } else {
      files.set(name, place.file);
    }
  }
  return { files, problems, notes };
}
