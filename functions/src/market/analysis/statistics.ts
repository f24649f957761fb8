// Observations must be independent: one a market, since the players of a market affect each other.
import { mean, sampleVariance } from "simple-statistics";
import { tCdf, tInverse } from "./studentT.js";
import { sumOf } from "../../core/index.js";

/** Of every test and interval here, two-sided. */
export const SIGNIFICANCE = 0.05;
export const POWER = 0.8;
/** The normal quantiles of the two, added. No t-test reaches the power with a smaller shift. */
const LEAST_SHIFT = 2.8015;
const ROUNDING_ERROR = 1e-24;

/** A market without an observation, such as a share of no sales, is null. */
export type Observations = readonly (number | null)[];

/** A mean with its 95% confidence interval. Each is null when there are too few observations for it. */
export interface Estimate {
  readonly mean: number | null;
  readonly low: number | null;
  readonly high: number | null;
  readonly n: number;
}

export const tQuantile = (degrees: number): number => tInverse(1 - SIGNIFICANCE / 2, degrees);

export const rounded = (value: number): number => Math.round(value * 10_000) / 10_000 || 0;

const known = (observations: Observations): number[] => observations.filter((value) => value !== null);

function around(middle: number, margin: number | null, n: number): Estimate {
  const bound = (side: number) => (margin === null ? null : rounded(middle + side * margin));
  return { mean: rounded(middle), low: bound(-1), high: bound(1), n };
}

export function estimate(observations: Observations): Estimate {
  const values = known(observations);
  const n = values.length;
  if (n === 0) return { mean: null, low: null, high: null, n };
  return around(mean(values), n === 1 ? null : tQuantile(n - 1) * Math.sqrt(sampleVariance(values) / n), n);
}

export type Effect = Estimate & { readonly p: number | null };

/** A weighted sum of groups' means, tested as Welch does, without assuming equal variances. */
export function contrast(groups: readonly (readonly [weight: number, Observations])[]): Effect {
  const terms = groups.map(([weight, observations]) => ({ weight, values: known(observations) }));
  const n = sumOf(terms, ({ values }) => values.length);
  if (terms.some(({ values }) => values.length === 0))
    return { mean: null, low: null, high: null, n, p: null };
  const size = sumOf(terms, ({ weight, values }) => weight * mean(values));
  const varianceOf = ({ weight, values }: (typeof terms)[number]): number =>
    values.length > 1 ? (weight ** 2 * sampleVariance(values)) / values.length : NaN;
  const variance = sumOf(terms, varianceOf);
  if (!(variance > ROUNDING_ERROR)) return { ...around(size, null, n), p: null };
  const degrees = variance ** 2 / sumOf(terms, (term) => varianceOf(term) ** 2 / (term.values.length - 1));
  const error = Math.sqrt(variance);
  return { ...around(size, tQuantile(degrees) * error, n), p: 2 * tCdf(-Math.abs(size) / error, degrees) };
}

/** The first group's mean less the second's. */
export const difference = (first: Observations, second: Observations): Effect =>
  contrast([
    [1, first],
    [-1, second],
  ]);

/** Each less the one in the same place. */
export const paired = (first: Observations, second: Observations): Observations =>
  first.map((value, i) => (value === null || (second[i] ?? null) === null ? null : value - (second[i] ?? 0)));

/** The standard deviation within groups that are equally large. Null if none of them has two observations. */
export function pooledDeviation(groups: readonly Observations[]): number | null {
  const variances = groups
    .map(known)
    .flatMap((values) => (values.length > 1 ? [sampleVariance(values)] : []));
  return variances.length === 0 ? null : Math.sqrt(mean(variances));
}

/** What can be tested: over how many groups, and with what variance if each had one market with a variance of 1. */
export const CONTRASTS = {
  difference: { groups: 2, variance: 2 },
  main: { groups: 4, variance: 1 },
  interaction: { groups: 4, variance: 4 },
  blocks: { groups: 1, variance: 1 },
} as const;
export type ContrastName = keyof typeof CONTRASTS;

/** The chance that a t-test on groups of `n` finds a true effect of `size` standard deviations. */
function powerOf(n: number, size: number, name: ContrastName = "difference"): number {
  const { groups, variance } = CONTRASTS[name];
  const degrees = groups * (n - 1);
  return 1 - tCdf(tQuantile(degrees), degrees, size * Math.sqrt(n / variance));
}

/** The smallest groups that have the power to find an effect of `size` standard deviations. */
export function groupSizeFor(size: number, name: ContrastName = "difference"): number {
  let n = Math.max(2, Math.floor(CONTRASTS[name].variance * (LEAST_SHIFT / size) ** 2));
  while (powerOf(n, size, name) < POWER) n++;
  return n;
}

/** For two groups of `n`: half the width of their difference's interval, and the least that they can detect. */
export function precisionOf(n: number, deviation: number): { margin: number; detectable: number } {
  const error = deviation * Math.sqrt(2 / n);
  let [low, high] = [LEAST_SHIFT, 3 * LEAST_SHIFT];
  while (high - low > 1e-4) {
    const shift = (low + high) / 2;
    if (powerOf(n, shift / Math.sqrt(n / 2)) < POWER) low = shift;
    else high = shift;
  }
  return { margin: rounded(tQuantile(2 * n - 2) * error), detectable: rounded(high * error) };
}
