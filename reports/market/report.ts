import { scaleLinear } from "d3-scale";
import {
  compareTreatments,
  isShare,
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
import { formatIn, type Format, type Wording } from "../wording/index.js";
import { measureWords } from "./measureWords.js";

const decimals = (count: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: count,
  maximumFractionDigits: count,
});

/** How a measure's means are written, and how its differences are. */
function formatsOf(measure: Measure, { locale }: Wording): [Format, Format] {
  const plain = formatIn(locale, decimals(1));
  if (!isShare(measure)) return [plain, plain];
  return [formatIn(locale, { ...decimals(1), style: "percent" }), (share) => `${plain(share * 100)} pp`];
}

/** In the units of the plot's viewBox. */
const PLOT = { width: 400, side: 24, row: 38, axis: 24 };

function interval({ low, high }: Estimate, format: Format, { t }: Wording): string {
  return low === null || high === null ? "–" : t("{low} to {high}", { low: format(low), high: format(high) });
}

/** A dot for each treatment's mean, on a line for its interval. The table beside it has the figures. */
function intervalChart(
  rows: readonly { name: string; estimate: Estimate }[],
  format: Format,
  { t }: Wording,
): Html {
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
    <figcaption>${t("Means, with 95% intervals")}</figcaption>
    <svg aria-hidden="true" font-size="11" viewBox="0 0 ${PLOT.width} ${bottom + PLOT.axis}">
      ${x.ticks(4).map(tick)}${rows.map(row)}
    </svg>
  </figure>`;
}

function effectCells(effect: Effect, format: Format, wording: Wording): string[] {
  const { mean, p } = effect;
  const chance = formatIn(wording.locale, decimals(3));
  return [
    mean === null ? "–" : format(mean),
    interval(effect, format, wording),
    p === null ? "–" : p < 0.001 ? `< ${chance(0.001)}` : chance(p),
  ];
}

const scrolling = (content: Html): Html =>
  html`<div style="overflow-x: auto; overflow-wrap: normal">${content}</div>`;

function effectsTable(
  title: string,
  named: readonly NamedEffect[],
  measure: Measure,
  wording: Wording,
): Content {
  const { t } = wording;
  const [, format] = formatsOf(measure, wording);
  const rows = named.map(({ name, effects: { [measure]: effect } }) => [
    name,
    effect.n,
    ...effectCells(effect, format, wording),
  ]);
  return (
    rows.length > 0 && scrolling(table([title, t("Markets"), t("Effect"), t("95% interval"), "p"], rows))
  );
}

function section({ treatments, factorial, blocks }: Analysis, measure: Measure, wording: Wording): Html {
  const { t } = wording;
  const { title, about } = measureWords(wording)[measure];
  const [format, formatGap] = formatsOf(measure, wording);
  const means = treatments.map(({ name, estimates }) => ({ name, estimate: estimates[measure] }));
  const rows = treatments.map(({ name, estimates: { [measure]: own }, differences }) => {
    const gap = differences?.[measure];
    return [
      name,
      own.n,
      own.mean === null ? "–" : format(own.mean),
      interval(own, format, wording),
      ...(gap ? effectCells(gap, formatGap, wording) : [null, null, null]),
    ];
  });
  const rounds = Math.max(...treatments.map(({ byRound }) => byRound.length));
  const steps = Array.from({ length: rounds }, (_, index) => String(index + 1));
  const series = treatments.map(({ name, byRound }) => ({
    name,
    values: byRound.map((one) => one[measure]),
  }));
  const head = [
    t("Treatment"),
    t("Markets"),
    t("Mean"),
    t("95% interval"),
    t("Difference from {first}", { first: treatments[0]?.name ?? "" }),
    t("95% interval"),
    "p",
  ];
  return html`<section style="break-inside: avoid">
    <h3>${title}</h3>
    <p>${about}.</p>
    ${scrolling(table(head, rows))}
    ${effectsTable(t("Main effects and interaction"), factorial, measure, wording)}
    ${effectsTable(t("Between blocks"), blocks, measure, wording)}
    <div class="report-columns">
      ${intervalChart(means, format, wording)}
      ${rounds > 1 && lineChart({ title: t("By round"), stepName: t("Round"), steps, series, format })}
    </div>
  </section>`;
}

/** One printable page that compares a study's treatments. It names no participant. */
export function studyReport(study: StudyTranscript, wording: Wording): string {
  const { t, locale } = wording;
  const { name, sizes, leftOut, people, allSeats } = compareTreatments(study);
  const part = (title: string, about: string, analysis: Analysis): Html =>
    html`<h2>${title}</h2>
      <p>${about}</p>
      ${analysis.measures.map((measure) => section(analysis, measure, wording))}`;
  const causes = [
    [leftOut.unfinished, t("they are still in play")],
    [leftOut.erased, t("a participant's data was erased")],
    [leftOut.idle, t("no person in them made an offer or sent a cart")],
  ] as const;
  const body = html`
    ${study.isPilot && html`<p><strong>${t("This is a pilot. Bots played every seat, also those that are counted as people.")}</strong></p>`}
    <p>
      ${t("The people who could meet each other are one market, and each finished market is one observation. Dropouts’ rounds count in it, and practice rounds do not. Intervals are Student’s t. Differences are from the first treatment, by Welch’s t-test, with no correction for looking at several measures; pp is percentage points.")}
      ${people.factorial.length > 0 && t("A main effect is the mean of a factor's effects at both levels of the other, and the interaction is their difference.")}
      ${people.blocks.length > 0 && t("Blocks are compared within each market, by a paired t-test.")}
    </p>
    ${table(
      [t("Treatment"), t("Markets"), t("People"), t("Bots"), t("Dropouts")],
      sizes.map((size) => [size.name, size.markets, size.people, size.bots, size.dropouts]),
    )}
    ${causes.map(([count, cause]) => count > 0 && html`<p>${t("Markets left out because {cause}: {count}.", { cause, count })}</p>`)}
    ${
      people.measures.length === 0
        ? html`<p>${t("There is no finished market to compare yet.")}</p>`
        : part(
            t("What people did"),
            t("Only the seats of people: what they made, sold, bought and scored."),
            people,
          )
    }
    ${allSeats && part(t("Whole markets"), t("Every seat, with those of bots, which can hide or inflate an effect on people."), allSeats)}
  `;
  return page({ lang: locale, title: name, body });
}
