/** Somewhere in a sheet. Rows and columns count from 1, as a spreadsheet shows them. */
export interface Place {
  readonly file: string;
  /** The tab, if the file is a workbook. */
  readonly sheet?: string;
  readonly row?: number;
  readonly column?: number;
  /** The column's name, or a setting's. */
  readonly field?: string;
}

export interface SheetProblem {
  readonly place: Place;
  readonly message: string;
}

/** 1 is A, and 27 is AA. */
export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + ((column - 1) % 26));
  return column > 26 ? columnLetters(Math.floor((column - 1) / 26)) + last : last;
}

/** "C5", for a place that is one cell. */
export function cellName({ row, column }: Place): string | undefined {
  return row === undefined || column === undefined ? undefined : `${columnLetters(column)}${row}`;
}

/**
 * `houses.csv, row 5, column C (price): "cheap" is not a number`, and for a workbook
 * `delft.xlsx, sheet houses, cell C5 (price): …`
 */
export function describeSheetProblem({ place, message }: SheetProblem): string {
  const { file, sheet, row, column, field } = place;
  const cell = sheet && cellName(place);
  const within = cell ? [`cell ${cell}`] : [row && `row ${row}`, column && `column ${columnLetters(column)}`];
  const parts = [file, sheet && `sheet ${sheet}`, ...within].filter(Boolean);
  return `${parts.join(", ")}${field ? ` (${field})` : ""}: ${message}`;
}

/** The order in which someone would put the problems right: by sheet, from top to bottom. */
export function inReadingOrder(problems: readonly SheetProblem[]): SheetProblem[] {
  return problems.toSorted(
    ({ place: a }, { place: b }) =>
      (a.sheet ?? a.file).localeCompare(b.sheet ?? b.file, "en") ||
      (a.row ?? 0) - (b.row ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}
