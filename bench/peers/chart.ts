// The README's chart, from one run's figures.
import { formatAmount, required } from "../../functions/src/core/index.js";
import type { Figure } from "../figure.js";

const ROWS = [
  ["server", "Roundkeeper", "flushed to disk before each answer"],
  ["boardgameIoFlatFile", "boardgame.io, FlatFile", "written to disk, not flushed"],
  ["boardgameIoMemory", "boardgame.io, in memory", "lost at a restart"],
  ["colyseus", "Colyseus", "stores nothing"],
] as const;
const PANELS = [
  { figure: "Moves", x: 230, title: "Moves a second", note: "200 phones flat out; more is better" },
  { figure: "WaitMs", x: 520, title: "Wait for an answer, in ms", note: "95th percentile at 200 a second" },
];
const [BAR, TOP, ROW] = [210, 62, 44];

const label = (x: number, y: number, words: string, note: string): string =>
  `<text x="${x}" y="${y}" font-weight="600">${words}</text><text x="${x}" y="${y + 16}" font-size="12" fill="#555">${note}</text>`;

export function chartOf(figures: readonly Figure[]): string {
  const panels = PANELS.flatMap(({ figure, x, title, note }) => {
    const values = ROWS.map(
      ([row]) =>
        required(
          figures.find(({ name }) => name === row + figure),
          figure,
        ).value,
    );
    const bars = values.map((value, i) => {
      const [width, y] = [Math.round((BAR * value) / Math.max(...values)), TOP + i * ROW];
      const shown = value < 100 ? value.toFixed(1) : formatAmount(value);
      return `<rect x="${x}" y="${y}" width="${width}" height="24" fill="${i === 0 ? "#0b6bcb" : "#a3adb8"}"/><text x="${x + width + 6}" y="${y + 17}">${shown}</text>`;
    });
    return [label(x, 24, title, note), ...bars];
  });
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 790 240" font-family="sans-serif" font-size="14">',
    '<rect width="790" height="240" rx="8" fill="#fff"/>',
    ...ROWS.map(([, name, note], i) => label(14, TOP + i * ROW + 10, name, note)),
    ...panels,
    "</svg>\n",
  ].join("\n");
}
