import { show, sumOf } from "../../../core/index.js";
import type { Header } from "./header.js";
import { readNumeral } from "./numbers.js";
import type { Place, SheetProblem } from "./place.js";

type Cells = readonly string[];

/** Sorting a whole sheet moves its header down. The rows above must then not pass for titles. */
export function rowsAbove(sheet: Place, rows: readonly Cells[], header: Header): SheetProblem[] {
  const enough = Math.max(3, header.cells.filter(Boolean).length / 2);
  return rows.slice(0, header.line).flatMap((row, index) => {
    const cells = row.filter(Boolean);
    if (cells.length < enough || !cells.some((text) => /^\d+$/.test(text))) return [];
    const message = `${show(cells.join(","))} looks like data, but lies above the header in row ${header.line + 1}`;
    return [{ place: { ...sheet, row: index + 1 }, message }];
  });
}

function valueOf(text = ""): number {
  const meaning = readNumeral(text)?.meaning;
  return (meaning?.kind === "ambiguous" ? meaning.grouped : meaning?.value) ?? 0;
}

/** A row of totals could pass for one more item. It has the label, and adds up a column of the rows before it. */
export function isTotals(record: Cells, before: readonly Cells[]): boolean {
  if (!/^((grand|sub) ?)?(totals?|totaal|summe|sum|som):?$/i.test(record.find(Boolean) ?? "")) return false;
  return record.some(
    (text, column) => valueOf(text) !== 0 && valueOf(text) === sumOf(before, (row) => valueOf(row[column])),
  );
}
