// The consumer's turn that the peers play. Their states hold only what this move needs.

export const CONSUMERS = 8;
export const WALLET = 18;
export const LISTINGS = [1, 2, 3].map((number) => ({ brandId: `brand${number}`, price: 6 }));

export interface Cart {
  readonly round: number;
  readonly brandIds: readonly string[];
}

/** A consumer changes their mind every time, so that no move leaves things as they were. */
export function cartFor(move: number, listings: readonly { brandId: string }[] = LISTINGS): Cart {
  return { round: 1, brandIds: listings.slice(0, 1 - (move % 2)).map(({ brandId }) => brandId) };
}

export function isAffordable(
  { brandIds }: Cart,
  listings: Iterable<{ brandId: string; price: number }>,
  wallet: number,
): boolean {
  const onSale = [...listings];
  const prices = brandIds.map((id) => onSale.find(({ brandId }) => brandId === id)?.price ?? Infinity);
  return prices.reduce((a, b) => a + b, 0) <= wallet;
}
