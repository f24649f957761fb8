// Prints the figures in docs/football-matches.md. Run: npm run build && node dist/scripts/football/measureMatches.js
import { simulateWorld } from "../../functions/src/football/index.js";
import { settingsSchema } from "../../functions/src/football/settings/settings.js";
import { matchFigures, REAL_MATCH_FIGURES } from "./matchFit.js";

const seeds = process.argv.length > 2 ? process.argv.slice(2) : ["1", "2", "3", "4", "5", "6", "7", "8"];
const settings = settingsSchema.parse({ league: true });
const runs = seeds.map((seed) =>
  matchFigures(simulateWorld({ clubs: 20, seasons: 20, seed, settings }).matches),
);

const rounded = (value: number): number => Number(value.toFixed(3));
const rows = Object.entries(REAL_MATCH_FIGURES).map(([name, real]) => {
  const values = runs.map((run) => run[name] ?? NaN);
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return [
    name,
    {
      real,
      mean: rounded(mean),
      lowest: rounded(Math.min(...values)),
      highest: rounded(Math.max(...values)),
    },
  ];
});
console.table(Object.fromEntries(rows));
