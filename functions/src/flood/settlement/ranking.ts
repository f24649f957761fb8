export interface Contender {
  readonly satisfaction: number;
  /** The rolls that the seat faced with a house. */
  readonly risked: number;
  /** Those that it was at the table for without one, and so could not lose by. */
  readonly satOut: number;
}

/**
 * Best first. Whoever sat out fewer rolls comes before whoever sat out more, and then the more satisfied.
 * Equals share a rank. Someone who never ran a risk is left out.
 */
export function ranked<C extends Contender>(contenders: readonly C[]): (C & { rank: number })[] {
  const order = (a: C, b: C): number => a.satOut - b.satOut || b.satisfaction - a.satisfaction;
  return contenders
    .filter(({ risked }) => risked > 0)
    .sort(order)
    .map((one, _, sorted) => ({ ...one, rank: 1 + sorted.findIndex((other) => order(one, other) === 0) }));
}
