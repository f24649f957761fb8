import { scaleLinear, type ScaleLinear } from "d3-scale";
import { html, type Content, type Html } from "./html.js";
import type { Format } from "./wording/index.js";

/*
 * Charts are HTML with a little SVG, and all their sizes follow the font's. One chart thus serves a phone, a
 * projector and paper. styles.ts has their look.
 */

export interface Series {
  readonly name: string;
  /** One for each step. `null` leaves a gap. */
  readonly values: readonly (number | null)[];
  /** A dashed line, for a prediction or a target. */
  readonly isReference?: boolean;
}

export interface LineChart {
  readonly title: string;
  /** What the horizontal axis counts, such as "Round". */
  readonly stepName: string;
  readonly steps: readonly string[];
  readonly series: readonly Series[];
  readonly format: Format;
}

export interface BarChart {
  readonly title?: string;
  /** Further values that the scale must hold, so that several charts can share one. */
  readonly span?: readonly (number | null)[];
  /** What each of a row's bars shows. */
  readonly bars: readonly string[];
  readonly rows: readonly {
    readonly label: string;
    readonly note?: string;
    readonly values: readonly (number | null)[];
  }[];
  readonly format: Format;
}

const COLOURS = 8;
const TICKS = 4;
const MOST_STEP_LABELS = 12;
/** Lines differ by more than colour, for grey printers and colour-blind readers. */
const MARKERS = ["●", "■", "▲", "◆", "▼", "★", "✚"];

const percent = (share: number): string => `${share.toFixed(2)}%`;
const colourOf = (index: number): string => `--series: var(--series-${index % COLOURS})`;
const markerOf = (index: number): string => MARKERS[index % MARKERS.length] ?? "";

/** From values to percentages of the plot. It always holds 0, so that no difference looks larger than it is. */
function scaleOf(values: readonly (number | null)[]): ScaleLinear<number, number> {
  const [low, high] = values.reduce(
    ([least, most], value) => [Math.min(least, value ?? 0), Math.max(most, value ?? 0)],
    [0, 0] as [number, number],
  );
  return scaleLinear([low, high === low ? 1 : high], [0, 100]);
}

/** Its first column names the rows. The others hold figures, unless `textColumns` says that more hold words. */
export function table(
  head: readonly string[],
  rows: readonly (readonly Content[])[],
  { textColumns = 1 } = {},
): Html {
  const kind = (column: number): string => (column < textColumns ? "words" : "number");
  const cell = (content: Content, column: number): Html =>
    column === 0 ? html`<th scope="row">${content}</th>` : html`<td class="${kind(column)}">${content}</td>`;
  return html`<table class="report-table">
    <thead>
      <tr>
        ${head.map((name, column) => html`<th scope="col" class="${kind(column)}">${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) =>
          html`<tr>
            ${row.map(cell)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export function lineChart({ title, stepName, steps, series, format }: LineChart): Html {
  const values = series.flatMap((one) => one.values);
  const y = scaleOf(values).nice(TICKS);
  const x = (step: number): number => ((step + 0.5) / steps.length) * 100;
  const isWhole = values.every((value) => Number.isInteger(value ?? 0));
  const ticks = y.ticks(TICKS).filter((tick) => !isWhole || Number.isInteger(tick));
  const labelEvery = Math.ceil(steps.length / MOST_STEP_LABELS);

  const line = ({ values, isReference }: Series, index: number): Html => {
    const path = values.map((value, step) => {
      const pen = (values[step - 1] ?? null) === null ? "M" : "L";
      return value === null ? "" : `${pen}${x(step).toFixed(2)} ${(100 - y(value)).toFixed(2)}`;
    });
    return html`<path
      d="${path.join("")}"
      style="${colourOf(index)}"
      class="${isReference && "reference"}"
    />`;
  };
  const markers = ({ values, isReference }: Series, index: number): Content =>
    !isReference &&
    values.map((value, step) => {
      if (value === null) return null;
      const style = `${colourOf(index)}; left: ${percent(x(step))}; bottom: ${percent(y(value))}`;
      return html`<i style="${style}">${markerOf(index)}</i>`;
    });
  const key = ({ name, isReference }: Series, index: number): Html =>
    html`<li style="${colourOf(index)}"><i>${isReference ? "╌" : markerOf(index)}</i> ${name}</li>`;
  const figures = series.map(({ name, values }) => [
    name,
    ...values.map((one) => one !== null && format(one)),
  ]);

  return html`<figure class="chart">
    <figcaption>${title}</figcaption>
    <div aria-hidden="true">
      <div class="chart-plot" style="--axis: ${Math.max(...ticks.map((tick) => format(tick).length))}ch">
        ${ticks.map((tick) => html`<p class="${tick === 0 && "zero"}" style="bottom: ${percent(y(tick))}"><span>${format(tick)}</span></p>`)}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">${series.map(line)}</svg>
        ${series.map(markers)}
        ${steps.map((step, i) => i % labelEvery === 0 && html`<b style="left: ${percent(x(i))}">${step}</b>`)}
        <small>${stepName}</small>
      </div>
      <ul class="chart-key">
        ${series.map(key)}
      </ul>
    </div>
    <div class="chart-figures">${table([stepName, ...steps], figures)}</div>
  </figure>`;
}

/** Horizontal bars, each with its value. Negative ones point left. */
export function barChart({ title, span = [], bars, rows, format }: BarChart): Html {
  const values = [...span, ...rows.flatMap((row) => row.values)];
  const x = scaleOf(values);
  const widest = Math.max(1, ...values.map((value) => (value === null ? 0 : format(value).length)));

  const bar = (value: number | null, index: number): Html => {
    const [from, to] = [x(Math.min(0, value ?? 0)), x(Math.max(0, value ?? 0))];
    const style = `${colourOf(index)}; margin-left: ${percent(from)}; width: ${percent(to - from)}`;
    return html`<dd>
      <i style="${style}"></i><span class="chart-figures">${bars[index]}: </span
      ><b>${value === null ? "–" : format(value)}</b>
    </dd>`;
  };
  const key = (name: string, index: number): Html =>
    html`<li style="${colourOf(index)}"><i>■</i> ${name}</li>`;

  return html`<figure class="chart">
    ${title && html`<figcaption>${title}</figcaption>`}
    ${
      bars.length > 1 &&
      html`<ul class="chart-key" aria-hidden="true">
        ${bars.map(key)}
      </ul>`
    }
    <dl class="chart-bars" style="--value: ${widest + 1}ch">
      ${rows.map(
        ({ label, note, values }) =>
          html`<div>
            <dt>${label}${note && html` <small>${note}</small>`}</dt>
            ${values.map(bar)}
          </div>`,
      )}
    </dl>
  </figure>`;
}
