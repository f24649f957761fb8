// Observations must be independent: one a market, since the players of a market affect each other.
// @ts-expect-error: jstat ships no types.
import untyped from "jstat";
import { mean, sampleVariance } from "simple-statistics";

const jstat = untyped as {
  readonly studentt: { inv(p: number, degrees: number): number; cdf(t: number, degrees: number): number };
  readonly noncentralt: { cdf(t: number, degrees: number, shift: number): number };
};

/** Of every test and interval here, two-sided. */
export const SIGNIFICANCE = 0.05;
export const POWER = 0.8;
/** The normal quantiles of the two, added. No t-test reaches the power with a smaller shift. */
const LEAST_SHIFT = 2.8015;

/** A market without an observation, such as a share of no sales, is null. */
export type Observations = readonly (number | null)[];

/** A mean with its 95% confidence interval. Each is null when there are too few observations for it. */
export interface Estimate {
  readonly mean: number | null;
  readonly low: number | null;
  readonly high: number | null;
  readonly n: number;
}

export const tQuantile = (degrees: number): number => jstat.studentt.inv(1 - SIGNIFICANCE / 2, degrees);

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

/** The first group's mean less the second's, by Welch's t-test, which does not assume equal variances. */
export function difference(
  first: Observations,
  second: Observations,
): Estimate & { readonly p: number | null } {
  const [a, b] = [known(first), known(second)];
  const n = a.length + b.length;
  if (a.length === 0 || b.length === 0) return { mean: null, low: null, high: null, n, p: null };
  const gap = mean(a) - mean(b);
  const [ofA = NaN, ofB = NaN] = [a, b].map((one) =>
    one.length > 1 ? sampleVariance(one) / one.length : NaN,
  );
  const error = Math.sqrt(ofA + ofB);
  if (!(error > 0)) return { ...around(gap, null, n), p: null };
  const degrees = (ofA + ofB) ** 2 / (ofA ** 2 / (a.length - 1) + ofB ** 2 / (b.length - 1));
  const p = 2 * jstat.studentt.cdf(-Math.abs(gap) / error, degrees);
  return { ...around(gap, tQuantile(degrees) * error, n), p };
}

/** The standard deviation within groups that are equally large. Null if none of them has two observations. */
export function pooledDeviation(groups: readonly Observations[]): number | null {
  const variances = groups
    .map(known)
    .flatMap((values) => (values.length > 1 ? [sampleVariance(values)] : []));
  return variances.length === 0 ? null : Math.sqrt(mean(variances));
}

/** The chance that a t-test between two groups of `n` finds a true difference of `size` standard deviations. */
function powerOf(n: number, size: number): number {
  const degrees = 2 * n - 2;
  return 1 - jstat.noncentralt.cdf(tQuantile(degrees), degrees, size * Math.sqrt(n / 2));
}

/** The smallest groups that have the power to find a difference of `size` standard deviations. */
export function groupSizeFor(size: number): number {
  let n = Math.max(2, Math.floor(2 * (LEAST_SHIFT / size) ** 2));
  while (powerOf(n, size) < POWER) n++;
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
