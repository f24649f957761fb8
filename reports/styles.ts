/** The look of charts.ts. It takes the app's `--muted` and `--rule`, which `page` sets too. */
export const CHART_STYLES = `
.chart {
  --series-0: #1f78c8; --series-1: #e07b00; --series-2: #1a9c6e; --series-3: #cf4a8e;
  --series-4: #8a63d2; --series-5: #9c8a12; --series-6: #d9482b; --series-7: #6f7f8f;
  margin: 0; position: relative; container-type: inline-size; print-color-adjust: exact;
}
.chart figcaption { font-weight: 600; margin-bottom: 0.4em; break-after: avoid; }
.chart i { font-style: normal; color: var(--series); }
.chart small { display: block; font-size: 0.75em; color: var(--muted); }
.chart-key { display: flex; flex-wrap: wrap; gap: 0.1em 1em; margin: 0 0 0.5em; padding: 0; list-style: none; font-size: 0.85em; }
.chart-figures { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

.chart:has(.chart-plot) { break-inside: avoid; }
.chart-plot { position: relative; height: var(--plot-height, 14em); margin: 1em 0 2.9em calc(var(--axis) + 0.6em); font-size: 0.85em; }
.chart-plot > * { position: absolute; margin: 0; }
.chart-plot p { width: 100%; border-top: 1px solid var(--rule); }
.chart-plot p.zero { border-color: var(--muted); }
.chart-plot p span { position: absolute; right: 100%; translate: -0.5em -50%; white-space: nowrap; color: var(--muted); }
.chart-plot svg { width: 100%; height: 100%; overflow: visible; }
.chart-plot path { fill: none; stroke: var(--series); stroke-width: 0.16em; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.chart-plot path.reference { stroke-dasharray: 0.5em 0.35em; stroke-width: 0.12em; }
.chart-plot i { translate: -50% 50%; line-height: 1; font-size: 0.9em; }
.chart-plot b { top: calc(100% + 0.3em); translate: -50%; font-weight: 400; white-space: nowrap; }
.chart-plot small { top: calc(100% + 1.5em); width: 100%; text-align: center; font-size: 1em; }

.chart-bars { margin: 0; }
.chart-bars div { display: grid; align-content: center; column-gap: 0.8em; padding: 0.25em 0; border-top: 1px solid var(--rule); break-inside: avoid; }
.chart-bars dt { line-height: 1.15; overflow-wrap: anywhere; }
.chart-bars dd { position: relative; display: flex; align-items: center; margin: 0 var(--value) 0 0; font-size: 0.85em; line-height: 1.1; }
.chart-bars i { flex: none; height: 0.85em; min-width: 1px; border-radius: 0.12em; background: var(--series); }
.chart-bars b { flex: none; padding-left: 0.4em; white-space: nowrap; font-weight: 600; }
@container (min-width: 22em) {
  .chart-bars div { position: relative; grid-template-columns: min(38%, 14em) 1fr; grid-template-rows: repeat(4, auto); }
  .chart-bars dt { grid-row: 1 / -1; align-self: center; }
  .chart-bars dd { grid-column: 2; }
}

.report-table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
.report-table :is(th, td) { padding: 0.25em 0.5em; border-bottom: 1px solid var(--rule); text-align: left; }
.report-table thead th { color: var(--muted); font-size: 0.85em; vertical-align: bottom; }
.report-table tbody th { font-weight: 600; }
.report-table .number { text-align: right; }
.report-table td.number { white-space: nowrap; }
.report-table tr { break-inside: avoid; }
.report-columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr)); gap: 1em 2em; margin-block: 0.8em; align-items: start; }
`;

export const PAGE_STYLES = `
:root { --muted: #535f6e; --rule: #dfe4ea; color: #17212e; background: white; font: 15px/1.4 system-ui, sans-serif; }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 2em; }
h2 { margin: 1.6em 0 0.4em; padding-bottom: 0.2em; border-bottom: 2px solid #0b5394; }
h3 { margin: 1.2em 0 0.3em; }
h2, h3, h2 + p, h3 + p { break-after: avoid; }
p { margin: 0.3em 0 0.8em; color: var(--muted); }
@page { size: A4; margin: 15mm; }
@media print {
  :root { font-size: 9.5pt; }
  body { max-width: none; margin: 0; padding: 0; }
  section { break-inside: avoid; }
  .new-page { break-before: page; }
}
`;
