import { barChart, table, type BarChart } from "../charts.js";
import { html, type Content, type Html } from "../html.js";

export interface Heading {
  readonly title: string;
  /** How to read it. */
  readonly lead: string;
}

/** One subject of the debrief: whole on paper, and cut into slides for a projector. */
export interface Section extends Heading {
  readonly whole: Content;
  readonly slides: readonly Content[];
}

/** As many as a projector shows above each other, in letters that can be read from the back. */
const TABLE_ROWS = 10;
export const BAR_ROWS = 6;

/** Parts of nearly equal length, none longer than `most`. */
export function partsOf<T>(items: readonly T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, part) => items.slice(part * size, (part + 1) * size));
}

export const columns = (...parts: Content[]): Html => html`<div class="report-columns">${parts}</div>`;

/** Two columns to one scale, if the rows are too many for one. */
export function bars(chart: BarChart): Html {
  const { rows, span = rows.flatMap(({ values }) => values) } = chart;
  const halves = partsOf(rows, rows.length > BAR_ROWS ? Math.ceil(rows.length / 2) : BAR_ROWS);
  return columns(halves.map((half) => barChart({ ...chart, rows: half, span })));
}

export function barSection(heading: Heading, chart: BarChart): Section {
  const span = [...(chart.span ?? []), ...chart.rows.flatMap(({ values }) => values)];
  const slides = partsOf(chart.rows, 2 * BAR_ROWS).map((rows) => bars({ ...chart, rows, span }));
  return { ...heading, whole: bars(chart), slides };
}

export function tableSection(heading: Heading, ...[head, rows, options]: Parameters<typeof table>): Section {
  const slides = partsOf(rows, TABLE_ROWS).map((part) => table(head, part, options));
  return { ...heading, whole: table(head, rows, options), slides };
}

export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");
