// Accounts are free, so no limit on the giver would help. Each club may gain only so much in a season from all people
// together, which holds however many accounts give, and through however many hands the gift has passed.

import { formatAmount, type Refused } from "../../core/index.js";
import { isNpc, playerOf, type Club } from "../club/club.js";
import { shownValue, type Footballer } from "../club/squadPlayer.js";
import { refuse } from "../refusals.js";
import { mostNpcsOffer } from "./resaleCap.js";

/** What a club may still gain this season. A bad deal makes room for a good one. */
export const giftRoom = ({ gained, settings }: Club): number =>
  Math.max(0, settings.offers.giftLimit - gained);

/** To his club he is worth no more than NPC clubs would pay, or free agents could be turned into a friend's cash. */
export const worthTo = (seller: Club, player: Footballer): number =>
  Math.min(shownValue(player, seller.settings), mostNpcsOffer(seller, player));

const isWatched = (buyer: Club, holder: Club): boolean =>
  buyer.settings.offers.feeBand !== null && !isNpc(buyer) && !isNpc(holder);

/** What each side would gain by a deal between people: a player worth £3m who goes for £2m brings the buyer £1m. */
export function gainsBy(
  buyer: Club,
  holder: Club,
  player: Footballer,
  fee: number,
): { buyer: number; seller: number } {
  if (!isWatched(buyer, holder)) return { buyer: 0, seller: 0 };
  return { buyer: shownValue(player, buyer.settings) - fee, seller: fee - worthTo(holder, player) };
}

export interface FeeRange {
  readonly lowest: number;
  readonly highest: number | null;
}

/** The fees for which a player could change clubs now. The lowest may lie above the highest: then there is none. */
export function feeRange(buyer: Club, holder: Club, player: Footballer): FeeRange {
  const { smallest, feeBand } = buyer.settings.offers;
  const isFree = !playerOf(holder, player.id);
  // An NPC club may take a player off a person's hands for nothing, if it may offer no more.
  const most = isNpc(buyer) ? mostNpcsOffer(holder, player) : Infinity;
  const least = isFree || most < smallest ? 0 : smallest;
  if (!feeBand || !isWatched(buyer, holder))
    return { lowest: least, highest: most === Infinity ? null : most };
  const value = shownValue(player, buyer.settings);
  const lowest = Math.max(least, value - giftRoom(buyer));
  if (isFree) return { lowest, highest: null };
  return {
    lowest: Math.max(lowest, Math.ceil(value / feeBand)),
    highest: Math.max(
      least,
      Math.min(Math.floor(value * feeBand), worthTo(holder, player) + giftRoom(holder)),
    ),
  };
}

export function whyOutOfRange(amount: number, { lowest, highest }: FeeRange): Refused | undefined {
  if (amount >= lowest && amount <= (highest ?? Infinity)) return undefined;
  const bound =
    amount < lowest ? `at least £${formatAmount(lowest)}` : `at most £${formatAmount(highest ?? 0)}`;
  const text =
    lowest > (highest ?? Infinity)
      ? "At any fee, one of the clubs would gain more from people this season than a club may."
      : `The fee for this player must be ${bound}, not £${formatAmount(amount)}.`;
  return refuse("fee-out-of-range", text, { amount, lowest, highest });
}
