import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import type { Dataset, Sheet } from "../../functions/src/core/index.js";
import { datasetFiles, datasetWorkbook, datasetZip, type Files } from "../../reports/index.js";
import { table, type Report } from "../output/report.js";
import { UserError } from "../userError.js";
import { onFile } from "./fileErrors.js";

export { sheet, type Sheet } from "../../functions/src/core/index.js";

/** Writes all of the files or, if one of them exists, none. */
export function writeNewFiles(folder: string, files: Readonly<Record<string, string | Uint8Array>>): void {
  const taken = Object.keys(files).find((name) => existsSync(join(folder, name)));
  if (taken)
    throw new UserError(`${join(folder, taken)} exists already. Choose another folder, or remove it first.`);
  onFile(folder, () => mkdirSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    onFile(join(folder, name), () => writeFileSync(join(folder, name), contents, { flag: "wx" }));
  }
}

export function writeNewFile(path: string, contents: string | Uint8Array): void {
  writeNewFiles(dirname(path), { [basename(path)]: contents });
}

function reportOn(out: string, sheets: readonly Sheet[], suffix: string, extraFiles: Files): Report {
  const manifest = sheets.map(({ name, rows, about }) => ({
    file: name + suffix,
    rows: rows.length,
    description: about,
  }));
  const otherFiles = [`codebook${suffix}`, `manifest${suffix}`, ...Object.keys(extraFiles)];
  const counts = manifest.map(({ file, rows }) => [file, rows]);
  return {
    json: { folder: out, sheets: manifest, otherFiles },
    text: `${table(`Written to ${out}`, ["File", "Rows"], counts)}\nWith ${otherFiles.join(", ")}.`,
  };
}

/** Writes a CSV file for each sheet, with codebook.csv and a manifest.csv of row counts. */
export function writeDataset(folder: string, sheets: readonly Sheet[], extraFiles: Files = {}): Report {
  writeNewFiles(folder, datasetFiles(sheets, extraFiles));
  return reportOn(folder, sheets, ".csv", extraFiles);
}

function write(out: string, { sheets, files: extraFiles = {} }: Dataset): Report {
  switch (extname(out).toLowerCase()) {
    case ".xlsx":
      writeNewFile(out, datasetWorkbook(sheets));
      return reportOn(out, sheets, "", {});
    case ".zip":
      writeNewFile(out, datasetZip(sheets, extraFiles));
      return reportOn(out, sheets, ".csv", extraFiles);
    default:
      return writeDataset(out, sheets, extraFiles);
  }
}

/** Writes a workbook if `out` ends in .xlsx, a zip of the CSV files if it ends in .zip, and else a folder of them. */
export function saveDataset(out: string, dataset: Dataset): Report {
  const [{ json, text }, notes] = [write(out, dataset), dataset.warnings ?? []];
  return { json: { ...(json as object), notes }, text: [text, ...notes].join("\n") };
}
