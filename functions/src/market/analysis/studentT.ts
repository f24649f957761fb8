import { bisect, errorFunction } from "simple-statistics";

const POINTS = 400;

/**
 * The chance that a t statistic lies below `t`, when its numerator is shifted by `shift`. The statistic is
 * (Z + shift) / S, so this is the mean of Φ(t·S − shift) over the distribution of S, summed evenly over log S.
 */
export function tCdf(t: number, degrees: number, shift = 0): number {
  const reach = 7 / Math.sqrt(degrees);
  const [from, to] = [-reach - 30 / degrees, Math.min(reach, 3)];
  let [sum, weights] = [0, 0];
  for (let i = 0; i <= POINTS; i++) {
    const logS = from + ((to - from) * i) / POINTS;
    const weight = Math.exp(degrees * (logS - Math.expm1(2 * logS) / 2));
    sum += (weight * (1 + errorFunction((t * Math.exp(logS) - shift) / Math.SQRT2))) / 2;
    weights += weight;
  }
  return sum / weights;
}

/** For a chance from 0.5 to 0.99. */
export const tInverse = (chance: number, degrees: number): number =>
  bisect((t: number) => tCdf(t, degrees) - chance, -1, 32, 60, 1e-9);
