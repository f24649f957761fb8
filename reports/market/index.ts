// An entry point of its own, so that only a study's host loads it.
import { scaleLinear } from "d3-scale";
import {
  compareTreatments,
  isShare,
  MEASURES,
  type Comparison,
  type Estimate,
  type Measure,
  type StudyRecord,
} from "../../functions/src/market/index.js";
import { lineChart, table } from "../charts.js";
import { html, type Html } from "../html.js";
import { page } from "../page.js";
import { formatIn, type Format } from "../wording/index.js";

const TITLES: Record<Measure, string> = {
  deception: "Deception",
  falseAdverts: "False adverts",
  welfare: "Welfare",
  profit: "Producers' profit",
  consumerSurplus: "Consumers' surplus",
  sales: "Sales",
};

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const plain = formatIn("en", ONE_DECIMAL);
const percent = formatIn("en", { ...ONE_DECIMAL, style: "percent" });
const percentagePoints: Format = (share) => `${plain(share * 100)} pp`;

/** In the units of the plot's viewBox. */
const PLOT = { width: 400, side: 24, row: 38, axis: 24 };

function interval({ low, high }: Estimate, format: Format): string {
  return low === null || high === null ? "–" : `${format(low)} to ${format(high)}`;
}

/** A dot for each treatment's mean, on a line for its interval. The table beside it has the figures. */
function intervalChart(rows: readonly { name: string; estimate: Estimate }[], format: Format): Html {
  const values = rows.flatMap(({ estimate: { low, mean, high } }) => [low ?? 0, mean ?? 0, high ?? 0]);
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const x = scaleLinear([least, most === least ? 1 : most], [PLOT.side, PLOT.width - PLOT.side]).nice(4);
  const bottom = rows.length * PLOT.row;
  const tick = (value: number): Html =>
    html`<path d="M${x(value)} 0V${bottom}" stroke="var(${value === 0 ? "--muted" : "--rule"})" />
      <text x="${x(value)}" y="${bottom + 14}" text-anchor="middle" fill="var(--muted)"
        >${format(value)}</text
      >`;
  const row = ({ name, estimate: { low, mean, high } }: (typeof rows)[number], index: number): Html => {
    const y = (index + 0.7) * PLOT.row;
    return html`<text x="${PLOT.side + 4}" y="${y - 11}">${name}</text>
      <g style="color: var(--series-${index % 8})" stroke="currentColor" stroke-width="2" fill="currentColor">
        ${low !== null && high !== null && html`<path d="M${x(low)} ${y - 4}v8m0 -4H${x(high)}m0 -4v8" />`}
        ${mean !== null && html`<circle cx="${x(mean)}" cy="${y}" r="3" />`}
      </g>`;
  };
  return html`<figure class="chart">
    <figcaption>Means, with 95% intervals</figcaption>
    <svg aria-hidden="true" font-size="11" viewBox="0 0 ${PLOT.width} ${bottom + PLOT.axis}">
      ${x.ticks(4).map(tick)}${rows.map(row)}
    </svg>
  </figure>`;
}

function section({ treatments }: Comparison, measure: Measure): Html {
  const [format, formatGap] = isShare(measure) ? [percent, percentagePoints] : [plain, plain];
  const means = treatments.map(({ name, estimates }) => ({ name, estimate: estimates[measure] }));
  const rows = treatments.map(({ name, estimates: { [measure]: own }, differences }) => {
    const gap = differences?.[measure];
    const p = gap?.p ?? null;
    return [
      name,
      own.n,
      own.mean === null ? "–" : format(own.mean),
      interval(own, format),
      gap && (gap.mean === null ? "–" : formatGap(gap.mean)),
      gap && interval(gap, formatGap),
      gap && (p === null ? "–" : p < 0.001 ? "< 0.001" : p.toFixed(3)),
    ];
  });
  const rounds = Math.max(...treatments.map(({ byRound }) => byRound.length));
  const steps = Array.from({ length: rounds }, (_, index) => String(index + 1));
  const series = treatments.map(({ name, byRound }) => ({
    name,
    values: byRound.map((one) => one[measure]),
  }));
  const head = [
    "Treatment",
    "Markets",
    "Mean",
    "95% interval",
    `Difference from ${treatments[0]?.name}`,
    "95% interval",
    "p",
  ];
  return html`<section style="break-inside: avoid">
    <h2>${TITLES[measure]}</h2>
    <p>${MEASURES[measure]}.</p>
    <div style="overflow-x: auto; overflow-wrap: normal">${table(head, rows)}</div>
    <div class="report-columns">
      ${intervalChart(means, format)}
      ${rounds > 1 && lineChart({ title: "By round", stepName: "Round", steps, series, format })}
    </div>
  </section>`;
}

/** One printable page that compares a study's treatments. It names no participant. */
export function studyReport(study: StudyRecord): string {
  const comparison = compareTreatments(study);
  const { treatments, leftOut } = comparison;
  const sizes = treatments.map(({ name, markets, seats, bots, dropouts }) => [
    name,
    markets,
    seats - bots,
    bots,
    dropouts,
  ]);
  const measures = treatments.some(({ markets }) => markets > 0) ? (Object.keys(MEASURES) as Measure[]) : [];
  const body = html`
    <p>
      Each finished market is one observation, since its players affect each other. Bots' and dropouts' rounds
      count in it, and practice rounds do not. Intervals are Student's t. Differences are from the first
      treatment, by Welch's t-test, with no correction for looking at several measures; pp is percentage
      points.
    </p>
    ${table(["Treatment", "Markets", "People", "Bots", "Dropouts"], sizes)}
    ${leftOut.unfinished > 0 && html`<p>Markets left out because they are still in play: ${leftOut.unfinished}.</p>`}
    ${leftOut.erased > 0 && html`<p>Markets left out because a participant's data was erased: ${leftOut.erased}.</p>`}
    ${measures.length === 0 && html`<p>There is no finished market to compare yet.</p>`}
    ${measures.map((measure) => section(comparison, measure))}
  `;
  return page({ lang: "en", title: comparison.name, body });
}
