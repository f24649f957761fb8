/** Somewhere in a sheet. Rows and columns count from 1, as a spreadsheet shows them. */
export interface Place {
  readonly file: string;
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

/** `houses.csv, row 5, column C (price): "cheap" is not a number` */
export function describeSheetProblem({ place, message }: SheetProblem): string {
  const parts = [place.file];
  if (place.row !== undefined) parts.push(`row ${place.row}`);
  if (place.column !== undefined) parts.push(`column ${columnLetters(place.column)}`);
  return `${parts.join(", ")}${place.field ? ` (${place.field})` : ""}: ${message}`;
}

/** The order in which someone would put the problems right: by file, from top to bottom. */
export function inReadingOrder(problems: readonly SheetProblem[]): SheetProblem[] {
  return problems.toSorted(
    ({ place: a }, { place: b }) =>
      a.file.localeCompare(b.file, "en") || (a.row ?? 0) - (b.row ?? 0) || (a.column ?? 0) - (b.column ?? 0),
  );
}
