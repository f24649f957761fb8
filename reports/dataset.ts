import { strToU8, zipSync } from "fflate";
import type { Sheet } from "../functions/src/core/index.js";
import { csvText } from "./csvText.js";
import { workbookOf, type Tab } from "./workbook.js";

/** Text files by name. */
export type Files = Readonly<Record<string, string>>;

/** The sheets with their codebook and their manifest of row counts, which call a sheet by `nameOf`. */
function tabsOf(sheets: readonly Sheet[], nameOf: (sheet: Sheet) => string): Tab[] {
  const codebook = sheets.flatMap((one) => one.columns.map(({ name, about }) => [nameOf(one), name, about]));
  const manifest = sheets.map((one) => [nameOf(one), one.rows.length, one.about]);
  return [
    ...sheets.map(({ name, columns, rows }) => ({ name, rows: [columns.map((one) => one.name), ...rows] })),
    { name: "codebook", rows: [["file", "column", "description"], ...codebook], wraps: true },
    { name: "manifest", rows: [["file", "rows", "description"], ...manifest], wraps: true },
  ];
}

/** A CSV file for each sheet, with codebook.csv and manifest.csv. */
export function datasetFiles(sheets: readonly Sheet[], extraFiles: Files = {}): Files {
  const tabs = tabsOf(sheets, ({ name }) => `${name}.csv`);
  return {
    ...Object.fromEntries(tabs.map(({ name, rows }) => [`${name}.csv`, csvText(rows)])),
    ...extraFiles,
  };
}

/** The files of `datasetFiles` in one zip. */
export function datasetZip(sheets: readonly Sheet[], extraFiles: Files = {}): Uint8Array<ArrayBuffer> {
  const files = Object.entries(datasetFiles(sheets, extraFiles));
  return new Uint8Array(zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)]))));
}

/** The same tables as the tabs of one workbook, since Excel garbles the accents of a UTF-8 CSV file. */
export function datasetWorkbook(sheets: readonly Sheet[]): Uint8Array<ArrayBuffer> {
  return workbookOf(tabsOf(sheets, ({ name }) => name));
}
