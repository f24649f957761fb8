import { sumOf, type Random } from "../../core/index.js";

/**
 * Deals `count` places among items by their shares, in the items' order. Each gets its exact due rounded down or
 * up, and on average the due itself: systematic sampling, which spares a squad the extremes of separate draws.
 */
export function apportion<T>(
  random: Random,
  count: number,
  items: readonly T[],
  shareOf: (item: T) => number,
): T[] {
  const allShares = sumOf(items, shareOf);
  const offset = random.fraction();
  const dealt: T[] = [];
  let sharesSoFar = 0;
  for (const item of items) {
    sharesSoFar += shareOf(item);
    const due = Math.ceil((sharesSoFar / allShares) * count - offset);
    while (dealt.length < due) dealt.push(item);
  }
  return dealt;
}
