import type { CellObject } from "write-excel-file/universal";
import type { Cell } from "../functions/src/core/index.js";

/** One tab of a workbook. Its first row is its header. */
export interface Tab {
  readonly name: string;
  readonly rows: readonly (readonly Cell[])[];
  /** Whether long text wraps, which suits a tab that is read and not one that is filtered. */
  readonly wraps?: boolean;
}

/** In characters. */
const COLUMN_WIDTH = { least: 9, most: 60, date: 20 };
const ROWS_MEASURED = 200;

function widthOf({ rows }: Tab, column: number): number {
  const lengths = rows.slice(0, ROWS_MEASURED).map((row) => {
    const cell = row[column];
    return cell instanceof Date ? COLUMN_WIDTH.date : String(cell ?? "").length + 3;
  });
  return Math.min(COLUMN_WIDTH.most, Math.max(COLUMN_WIDTH.least, ...lengths));
}

/** A cell's type is stored with it, so text that looks like a formula needs no guard here. */
function styled(cell: Cell, isHeader: boolean, wrap: boolean): CellObject | null {
  if (cell === null) return null;
  if (isHeader) return { value: cell, fontWeight: "bold", backgroundColor: "#dfe8f2" };
  if (cell instanceof Date) return { value: cell, format: "yyyy-mm-dd hh:mm:ss" };
  return wrap ? { value: cell, wrap, alignVertical: "top" } : { value: cell };
}

/** The bytes of an .xlsx file. Times are in UTC. */
export async function workbookOf(tabs: readonly Tab[]): Promise<Uint8Array<ArrayBuffer>> {
  const sheets = tabs.map((tab) => ({
    sheet: tab.name,
    data: tab.rows.map((row, i) => row.map((cell) => styled(cell, i === 0, tab.wraps ?? false))),
    columns: (tab.rows[0] ?? []).map((_, column) => ({ width: widthOf(tab, column) })),
    stickyRowsCount: 1,
  }));
  // Loaded here, since most commands write no workbook.
  const { default: writeXlsxFile } = await import("write-excel-file/universal");
  const file = await writeXlsxFile(sheets, { fontFamily: "Calibri", fontSize: 11 }).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}
