import { show, suggestion } from "../../../functions/src/core/problems.js";
import { looseName } from "./looseName.js";
import { columnLetters, type Place, type SheetProblem } from "./place.js";
import { splitRecords } from "./records.js";

export interface ColumnSpec {
  readonly name: string;
  /** Whether the sheet may lack this column. */
  readonly optional?: boolean;
  /** A list, spread over the columns `name1`, `name2` and so on. */
  readonly numbered?: boolean;
}

/** What one cell of the header stands for. `position` orders the columns of a list. */
export interface Heading {
  readonly spec: ColumnSpec;
  readonly position: number;
}

export interface Header {
  /** Counted from 0. The lines before it are titles. */
  readonly line: number;
  readonly delimiter: string;
  readonly cells: readonly string[];
}

const DELIMITERS = [",", ";", "\t", "|"];
const LINES_SEARCHED = 100;
const LONGEST_HEADER = 10_000;

/** A column for the author's own remarks, which is not read. */
export const isNotes = (title: string): boolean => /^(#|(note|comment|remark)s?$)/i.test(title);

export function headingOf(title: string, specs: readonly ColumnSpec[]): Heading | undefined {
  const loose = looseName(title);
  for (const spec of specs) {
    const name = looseName(spec.name);
    if (loose === name) return { spec, position: 1 };
    const rest = spec.numbered && loose.startsWith(name) ? loose.slice(name.length) : "";
    if (/^\d+$/.test(rest)) return { spec, position: Number(rest) };
  }
  return undefined;
}

/** The line, and the delimiter, that give the most known column names. Excel's `sep=;` is just a title. */
export function findHeader(lines: readonly string[], specs: readonly ColumnSpec[]): Header | undefined {
  let best: Header | undefined;
  let mostKnown = 0;
  for (const [line, text] of lines.slice(0, LINES_SEARCHED).entries()) {
    for (const delimiter of DELIMITERS.filter((sign) => text.includes(sign))) {
      const cells = splitRecords(text.slice(0, LONGEST_HEADER), delimiter).records[0] ?? [];
      const known = new Set(cells.flatMap((title) => headingOf(title, specs)?.spec ?? [])).size;
      if (known <= mostKnown) continue;
      best = { line, delimiter, cells };
      mostKnown = known;
    }
  }
  return best;
}

/** Unknown, doubled and missing columns. A misspelt optional column would otherwise lose its values. */
export function headerProblems(file: string, header: Header, specs: readonly ColumnSpec[]): SheetProblem[] {
  const place: Place = { file, row: header.line + 1 };
  const headings = header.cells.map((title) => headingOf(title, specs));
  const names = specs.map((spec) => (spec.numbered ? `${spec.name}1` : spec.name));

  const wrong = header.cells.flatMap((title, index) => {
    const heading = headings[index];
    const at = { ...place, column: index + 1 };
    if (!heading) {
      if (title === "" || isNotes(title)) return [];
      const advice = suggestion(title, names) || '; a column of your own needs a name that starts with "#"';
      return [{ place: at, message: `unknown column ${show(title)}${advice}` }];
    }
    const first = headings.findIndex(
      (other) => other?.spec === heading.spec && other.position === heading.position,
    );
    if (first === index) return [];
    return [
      { place: at, message: `${show(title)} is already the name of column ${columnLetters(first + 1)}` },
    ];
  });
  const missing = specs
    .filter((spec) => !spec.optional && !headings.some((heading) => heading?.spec === spec))
    .map((spec) => ({ place, message: `the column ${show(spec.name)} is missing` }));
  return [...wrong, ...missing];
}
