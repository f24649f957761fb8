// An entry point of its own, since its library is large and only a scenario's upload needs it.
// SheetJS also gives a cell's format, without which 12.5% would be read as 0.125, and a date as a number.
import { read, SSF, utils, type CellObject, type Range, type WorkSheet } from "@e965/xlsx";
import { zipSync } from "fflate";
import type { WorkbookCell, WorkbookTab } from "../../functions/src/core/index.js";
import { assertWithin, WORKBOOK_LIMITS, unpack, WorkbookError, NOT_A_WORKBOOK } from "./unpack.js";

export { WORKBOOK_LIMITS, WorkbookError } from "./unpack.js";

/** As many as a spreadsheet keeps. Beyond them lies float error: 300000 × 1.1 is 330000.00000000006. */
const DIGITS = 15;

const MOST_MERGED_CELLS = 100_000;

/** @param isUncalculated The workbook asks to be calculated when it is opened, as one does that a script has written. */
function contentOf(
  { t: type, v: value, w: shown, f: formula, z }: CellObject,
  isUncalculated: boolean,
): Omit<WorkbookCell, "row" | "column"> {
  if (type === "e") return { text: shown ?? "#ERROR", fault: "is the error of a formula" };
  if (formula && (type === "z" || (isUncalculated && (!value || value === "0")))) {
    return {
      text: `=${formula}`,
      fault: "was never calculated: open the workbook in a spreadsheet, and save it",
    };
  }
  if (typeof value === "boolean") return { text: value ? "TRUE" : "FALSE" };
  if (typeof value !== "number") return { text: String(value ?? "").trim() };
  const format = String(z ?? "");
  if ((SSF as { is_date(format: string): boolean }).is_date(format)) {
    return {
      text: shown ?? "",
      fault: "has become a date: format the cell as text or a number, and type it again",
    };
  }
  // A percent sign in quotes or behind a backslash is only shown, and does not scale the value.
  const isPercent = format.replace(/"[^"]*"|\\./g, "").includes("%");
  const exact = isPercent || formula ? Number((isPercent ? value * 100 : value).toPrecision(DIGITS)) : value;
  const digits = Number(shown?.replace(/[^\d.]/g, "") || NaN);
  const isRounded =
    !isPercent && format !== "General" && !Number.isInteger(exact) && digits === Math.round(Math.abs(exact));
  const number = { value: exact, isPercent, ...(isRounded && { shown: Math.sign(exact) * digits || 0 }) };
  return { text: `${exact}${isPercent ? "%" : ""}`, number };
}

/** A merged cell's value is stored in its first cell, and is seen in all of them. */
function withMerges(cells: readonly WorkbookCell[], merges: readonly Range[]): WorkbookCell[] {
  const byPlace = new Map(cells.map((cell) => [`${cell.row} ${cell.column}`, cell]));
  const last = (side: "row" | "column"): number =>
    cells.reduce((most, cell) => Math.max(most, cell[side]), 0);
  const [lastRow, lastColumn] = [last("row"), last("column")];
  let covered = 0;
  for (const { s: from, e: to } of merges) {
    const first = byPlace.get(`${from.r} ${from.c}`);
    for (let row = from.r; first && row <= Math.min(to.r, lastRow); row++) {
      for (let column = from.c; column <= Math.min(to.c, lastColumn); column++) {
        assertWithin(++covered, MOST_MERGED_CELLS, "merged cells in a sheet");
        byPlace.set(`${row} ${column}`, {
          ...first,
          row,
          column,
          ...(column > from.c && { isSpread: true }),
        });
      }
    }
  }
  return [...byPlace.values()];
}

function cellsOf(sheet: WorkSheet, isUncalculated: boolean): WorkbookCell[] {
  const cells = Object.entries(sheet)
    .filter(([address]) => !address.startsWith("!"))
    .map(([address, cell]) => {
      const { r: row, c: column } = utils.decode_cell(address);
      return { row, column, ...contentOf(cell as CellObject, isUncalculated) };
    })
    .filter(({ text, fault }) => text !== "" || fault);
  return withMerges(cells, sheet["!merges"] ?? []);
}

/** The tabs of an .xlsx file, with each formula read by its value. Throws a `WorkbookError`. */
export function readWorkbook(bytes: Uint8Array): WorkbookTab[] {
  assertWithin(bytes.length, WORKBOOK_LIMITS.fileBytes, "bytes");
  try {
    const parts = unpack(bytes);
    if (!parts["xl/workbook.xml"]) throw new WorkbookError(NOT_A_WORKBOOK);
    // SheetJS gets only the parts that were counted.
    const book = read(zipSync(parts, { level: 0 }), { cellNF: true, cellHTML: false, sheetStubs: true });
    const { CalcPr } = (book.Workbook ?? {}) as { CalcPr?: { fullCalcOnLoad?: unknown } };
    const isUncalculated = ["1", "true"].includes(String(CalcPr?.fullCalcOnLoad));
    return book.SheetNames.map((name) => {
      const sheet = book.Sheets[name];
      if (!sheet) throw new WorkbookError(NOT_A_WORKBOOK);
      return { name, cells: cellsOf(sheet, isUncalculated) };
    });
  } catch (error) {
    throw error instanceof WorkbookError ? error : new WorkbookError(NOT_A_WORKBOOK, { cause: error });
  }
}
