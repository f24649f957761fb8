import { scaleLinear } from "d3-scale";
import {
  compareTreatments,
  isShare,
  MEASURES,
  type Analysis,
  type Effect,
  type Estimate,
  type Measure,
  type NamedEffect,
  type StudyTranscript,
} from "../../functions/src/market/index.js";
import { lineChart, table } from "../charts.js";
import { html, type Content, type Html } from "../html.js";
import { page } from "../page.js";
import { formatIn, type Format } from "../wording/index.js";

const TITLES: Record<Measure, string> = {
  deception: "Deception",
  deceived: "Buyers deceived",
  falseAdverts: "False adverts",
  lowQuality: "Low quality",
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

function effectCells(effect: Effect, format: Format): string[] {
  const { mean, p } = effect;
  return [
    mean === null ? "–" : format(mean),
    interval(effect, format),
    p === null ? "–" : p < 0.001 ? "< 0.001" : p.toFixed(3),
  ];
}

const scrolling = (content: Html): Html =>
  html`<div style="overflow-x: auto; overflow-wrap: normal">${content}</div>`;

function effectsTable(
  title: string,
  named: readonly NamedEffect[],
  measure: Measure,
  format: Format,
): Content {
  const rows = named.map(({ name, effects: { [measure]: effect } }) => [
    name,
    effect.n,
    ...effectCells(effect, format),
  ]);
  return rows.length > 0 && scrolling(table([title, "Markets", "Effect", "95% interval", "p"], rows));
}

function section({ treatments, factorial, blocks }: Analysis, measure: Measure): Html {
  const [format, formatGap] = isShare(measure) ? [percent, percentagePoints] : [plain, plain];
  const means = treatments.map(({ name, estimates }) => ({ name, estimate: estimates[measure] }));
  const rows = treatments.map(({ name, estimates: { [measure]: own }, differences }) => {
    const gap = differences?.[measure];
    return [
      name,
      own.n,
      own.mean === null ? "–" : format(own.mean),
      interval(own, format),
      ...(gap ? effectCells(gap, formatGap) : [null, null, null]),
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
    <h3>${TITLES[measure]}</h3>
    <p>${MEASURES[measure]}.</p>
    ${scrolling(table(head, rows))}
    ${effectsTable("Main effects and interaction", factorial, measure, formatGap)}
    ${effectsTable("Between blocks", blocks, measure, formatGap)}
    <div class="report-columns">
      ${intervalChart(means, format)}
      ${rounds > 1 && lineChart({ title: "By round", stepName: "Round", steps, series, format })}
    </div>
  </section>`;
}

/** One printable page that compares a study's treatments. It names no participant. */
export function studyReport(study: StudyTranscript): string {
  const { name, sizes, leftOut, people, allSeats } = compareTreatments(study);
  const part = (title: string, about: string, analysis: Analysis): Html =>
    html`<h2>${title}</h2>
      <p>${about}</p>
      ${analysis.measures.map((measure) => section(analysis, measure))}`;
  const causes = [
    [leftOut.unfinished, "they are still in play"],
    [leftOut.erased, "a participant's data was erased"],
    [leftOut.idle, "no person in them made an offer or sent a cart"],
  ] as const;
  const body = html`
    <p>
      The people who could meet each other are one market, and each finished market is one observation.
      Dropouts' rounds count in it, and practice rounds do not. Intervals are Student's t. Differences are
      from the first treatment, by Welch's t-test, with no correction for looking at several measures; pp is
      percentage points.
      ${people.factorial.length > 0 && "A main effect is the mean of a factor's effects at both levels of the other, and the interaction is their difference."}
      ${people.blocks.length > 0 && "Blocks are compared within each market, by a paired t-test."}
    </p>
    ${table(
      ["Treatment", "Markets", "People", "Bots", "Dropouts"],
      sizes.map((size) => [size.name, size.markets, size.people, size.bots, size.dropouts]),
    )}
    ${causes.map(([count, cause]) => count > 0 && html`<p>Markets left out because ${cause}: ${count}.</p>`)}
    ${
      people.measures.length === 0
        ? html`<p>There is no finished market to compare yet.</p>`
        : part(
            "What people did",
            "Only the seats of people: what they made, sold, bought and scored.",
            people,
          )
    }
    ${allSeats && part("Whole markets", "Every seat, with those of bots, which can hide or inflate an effect on people.", allSeats)}
  `;
  return page({ lang: "en", title: name, body });
}
