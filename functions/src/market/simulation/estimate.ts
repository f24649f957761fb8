import { sumOf } from "../../core/index.js";

/** A mean with its 95% confidence interval. Each is null when there are too few observations for it. */
export interface Estimate {
  readonly mean: number | null;
  readonly low: number | null;
  readonly high: number | null;
  readonly n: number;
}

const NORMAL_QUANTILE = 1.959964;
/** For 1 to 4 degrees of freedom, where the series below is too rough. */
const FIRST_T_QUANTILES = [12.7062, 4.30265, 3.18245, 2.77645];

/** Student's t at 97.5%, by the Cornish-Fisher series (Abramowitz and Stegun, 26.7.5). */
export function tQuantile(degrees: number): number {
  const z = NORMAL_QUANTILE;
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92_160,
  ];
  return FIRST_T_QUANTILES[degrees - 1] ?? terms.reduce((sum, term, i) => sum + term / degrees ** (i + 1), z);
}

const rounded = (value: number): number => Math.round(value * 10_000) / 10_000 || 0;

/** Observations must be independent: one a market, since the players of a market affect each other. */
export function estimate(observations: readonly (number | null)[]): Estimate {
  const values = observations.filter((value) => value !== null);
  const n = values.length;
  if (n === 0) return { mean: null, low: null, high: null, n };
  const mean = sumOf(values, (value) => value) / n;
  if (n === 1) return { mean: rounded(mean), low: null, high: null, n };
  const variance = sumOf(values, (value) => (value - mean) ** 2) / (n - 1);
  const margin = tQuantile(n - 1) * Math.sqrt(variance / n);
  return { mean: rounded(mean), low: rounded(mean - margin), high: rounded(mean + margin), n };
}
