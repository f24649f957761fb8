import { show, sumOf } from "../../../functions/src/core/index.js";
import type { Header } from "./header.js";
import { readNumeral } from "./numbers.js";
import type { SheetProblem } from "./place.js";
import { splitRecords } from "./records.js";

type Cells = readonly string[];

/** Sorting a whole sheet moves its header down. The rows above must then not pass for titles. */
export function rowsAbove(file: string, lines: readonly string[], header: Header): SheetProblem[] {
  const enough = Math.max(3, header.cells.filter(Boolean).length / 2);
  return lines.slice(0, header.line).flatMap((line, index) => {
    const cells = splitRecords(line, header.delimiter).records[0]?.filter(Boolean) ?? [];
    if (cells.length < enough || !cells.some((text) => /^\d+$/.test(text))) return [];
    const message = `${show(line)} looks like data, but lies above the header in row ${header.line + 1}`;
    return [{ place: { file, row: index + 1 }, message }];
  });
}

function valueOf(text = ""): number {
  const reading = readNumeral(text)?.reading;
  return (reading?.kind === "ambiguous" ? reading.grouped : reading?.value) ?? 0;
}

/** A row of totals could pass for one more item. It has the label, and adds up a column of the rows before it. */
export function isTotals(record: Cells, before: readonly Cells[]): boolean {
  if (!/^((grand|sub) ?)?(totals?|totaal|summe|sum|som):?$/i.test(record.find(Boolean) ?? "")) return false;
  return record.some(
    (text, column) => valueOf(text) !== 0 && valueOf(text) === sumOf(before, (row) => valueOf(row[column])),
  );
}
