import Table from "cli-table3";
import { formatAmount } from "../../functions/src/core/index.js";

/** A command's answer, for programs and for people. */
export interface Report {
  readonly json: unknown;
  readonly text: string;
}

export type Cell = string | number | null;

/** Users' text must not move the cursor or recolour the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, "\uFFFD");

/** A titled table. Columns of numbers, also formatted ones such as "£1.2m" or "40%", are aligned right. */
export function table(title: string, head: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const isNumber = (cell: Cell | undefined): boolean =>
    typeof cell !== "string" || /^[-+]?£?[\d.,]*[km%]?$/.test(cell);
  const drawn = new Table({
    head: head.map(printable),
    colAligns: head.map((_, column) => (rows.every((row) => isNumber(row[column])) ? "right" : "left")),
    style: { head: [], border: [], compact: true },
  });
  const spell = (cell: Cell): string =>
    typeof cell === "number" ? formatAmount(cell) : printable(cell ?? "–");
  for (const row of rows) drawn.push(row.map(spell));
  return `${printable(title)}\n${drawn.toString()}`;
}

/** With `--json`, standard output holds one JSON value and nothing else. */
export function print(report: Report, { json = false }: { json?: boolean } = {}): void {
  console.log(json ? JSON.stringify(report.json, null, 2) : printable(report.text));
}
