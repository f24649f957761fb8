import { show, suggestion } from "../../../core/index.js";
import { looseName } from "./looseName.js";
import { columnLetters, type Place, type SheetProblem } from "./place.js";

export interface ColumnSpec {
  readonly name: string;
  /** Whether the sheet may lack this column. */
  readonly optional?: boolean;
  /** A list, spread over the columns `name1`, `name2` and so on. */
  readonly numbered?: boolean;
}

/** A cell of the header that names a known column. */
interface Heading {
  readonly title: string;
  readonly index: number;
  readonly spec: ColumnSpec;
  /** Its number among the columns of a list. */
  readonly position: number;
}

export interface Header {
  /** Counted from 0. The lines before it are titles. */
  readonly line: number;
  /** How many of the known columns it names. */
  readonly known: number;
  readonly cells: readonly string[];
  /** The columns of a list are in the order of their numbers. */
  readonly columns: readonly Heading[];
}

export const ROWS_SEARCHED = 100;

/** A column for the author's own remarks, which is not read. */
export const isNotes = (title: string): boolean => /^(#|(note|comment|remark)s?$)/i.test(title);

function headingOf(title: string, index: number, specs: readonly ColumnSpec[]): Heading[] {
  if (title === "" || isNotes(title)) return [];
  const loose = looseName(title);
  for (const spec of specs) {
    const name = looseName(spec.name);
    if (loose === name) return [{ title, index, spec, position: 1 }];
    const rest = spec.numbered && loose.startsWith(name) ? loose.slice(name.length) : "";
    if (/^\d+$/.test(rest)) return [{ title, index, spec, position: Number(rest) }];
  }
  return [];
}

/** The first of the rows that hold the most known column names. */
export function findHeader(
  rows: readonly (readonly string[])[],
  specs: readonly ColumnSpec[],
): Header | undefined {
  let best: Header | undefined;
  for (const [line, cells] of rows.slice(0, ROWS_SEARCHED).entries()) {
    const columns = cells.flatMap((title, index) => headingOf(title, index, specs));
    const known = new Set(columns.map(({ spec }) => spec)).size;
    if (known <= (best?.known ?? 0)) continue;
    best = { line, known, cells, columns: columns.sort((a, b) => a.position - b.position) };
  }
  return best;
}

/** Unknown, doubled and missing columns. A misspelt optional column would otherwise lose its values. */
export function headerProblems(sheet: Place, header: Header, specs: readonly ColumnSpec[]): SheetProblem[] {
  const { columns } = header;
  const row: Place = { ...sheet, row: header.line + 1 };
  const at = (index: number, message: string): SheetProblem => ({
    place: { ...row, column: index + 1 },
    message,
  });
  const names = specs.map((spec) => (spec.numbered ? `${spec.name}1` : spec.name));

  const unknown = header.cells.flatMap((title, index) => {
    if (title === "" || isNotes(title) || columns.some((column) => column.index === index)) return [];
    const advice = suggestion(title, names) || '; a column of your own needs a name that starts with "#"';
    return [at(index, `unknown column ${show(title)}${advice}`)];
  });
  const doubled = columns.flatMap(({ title, index, spec, position }) => {
    const first = columns.find((other) => other.spec === spec && other.position === position)?.index ?? index;
    return first === index
      ? []
      : [at(index, `${show(title)} is already the name of column ${columnLetters(first + 1)}`)];
  });
  const missing = specs
    .filter((spec) => !spec.optional && !columns.some((column) => column.spec === spec))
    .map((spec) => ({ place: row, message: `the column ${show(spec.name)} is missing` }));
  return [...unknown, ...doubled, ...missing];
}
