import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { table, type Report } from "../output/report.js";
import { UserError } from "../userError.js";
import { csvText, type CsvCell } from "./csvText.js";
import { onFile } from "./text.js";

export interface Column<Row> {
  readonly name: string;
  /** Its entry in the codebook. */
  readonly about: string;
  value(row: Row): CsvCell;
}

/** One tidy table: a row for each observation, a column for each variable. */
export interface Sheet {
  readonly name: string;
  readonly about: string;
  readonly columns: readonly Omit<Column<never>, "value">[];
  readonly rows: readonly (readonly CsvCell[])[];
}

export function sheet<Row>(
  name: string,
  about: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): Sheet {
  return { name, about, columns, rows: rows.map((row) => columns.map((column) => column.value(row))) };
}

/** Writes all of the files or, if one of them exists, none. */
export function writeNewFiles(folder: string, files: Readonly<Record<string, string>>): void {
  const taken = Object.keys(files).find((name) => existsSync(join(folder, name)));
  if (taken)
    throw new UserError(`${join(folder, taken)} exists already. Choose another folder, or remove it first.`);
  onFile(folder, () => mkdirSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    onFile(join(folder, name), () => writeFileSync(join(folder, name), text, { flag: "wx" }));
  }
}

/** Writes a CSV file for each sheet, with codebook.csv and a manifest.csv of row counts. */
export function writeDataset(
  folder: string,
  sheets: readonly Sheet[],
  extraFiles: Readonly<Record<string, string>> = {},
): Report {
  const fileOf = ({ name }: Sheet): string => `${name}.csv`;
  const contents = (one: Sheet): string => csvText([one.columns.map(({ name }) => name), ...one.rows]);
  const codebook = sheets.flatMap((one) => one.columns.map(({ name, about }) => [fileOf(one), name, about]));
  const manifest = sheets.map((one) => ({
    file: fileOf(one),
    rows: one.rows.length,
    description: one.about,
  }));
  const manifestRows = manifest.map(({ file, rows, description }) => [file, rows, description]);
  const others = {
    "codebook.csv": csvText([["file", "column", "description"], ...codebook]),
    "manifest.csv": csvText([["file", "rows", "description"], ...manifestRows]),
    ...extraFiles,
  };
  writeNewFiles(folder, {
    ...Object.fromEntries(sheets.map((one) => [fileOf(one), contents(one)])),
    ...others,
  });

  const counts = manifest.map(({ file, rows }) => [file, rows]);
  return {
    json: { folder, sheets: manifest, otherFiles: Object.keys(others) },
    text: `${table(`Written to ${folder}`, ["File", "Rows"], counts)}\nWith ${Object.keys(others).join(", ")}.`,
  };
}
