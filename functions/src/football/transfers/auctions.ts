import { formatAmount, ok, required, type Result } from "../../core/index.js";
import { weeksPassed } from "../clock/calendar.js";
import { auctionOf } from "../club/auction.js";
import { heldBy, playerOf, type Club } from "../club/club.js";
import { post, type Posting } from "../club/events.js";
import { roundOfferDown } from "../club/fee.js";
import { offersFor, closeOffersFor } from "../club/openOffers.js";
import { shownValue, type SquadPlayer, type Footballer } from "../club/squadPlayer.js";
import { whyNeeded } from "../club/squadRules.js";
import { refuse } from "../refusals.js";
import { completeTransfer } from "./completion.js";
import { mostNpcsOffer } from "./resaleCap.js";

/** What a listing asks unless the chairman says otherwise: a price that NPC clubs may pay, and mostly will. */
export function usualReserve(club: Club, player: SquadPlayer): number {
  const { offers } = club.settings;
  const price = shownValue(player, club.settings) * offers.reserveShare;
  return roundOfferDown(Math.min(price, mostNpcsOffer(club, player)), offers);
}

/** Listing him again changes the reserve, and leaves the deadline. */
export function listForAuction(
  club: Club,
  player: SquadPlayer,
  reserve = usualReserve(club, player),
): Result<Posting[]> {
  const auction = player.auction ? { ...player.auction, reserve } : auctionOf(club, player, reserve);
  if (!auction) return refuse("window-closed", "This world has no transfer window.", { week: null });
  return (
    whyNeeded(club, player) ??
    ok([post(club, { type: "listed", playerId: player.id, listed: true, auction })])
  );
}

export const isCalled = (holder: Club, { auction }: Footballer): boolean =>
  auction !== undefined && auction.callWeek <= weeksPassed(holder);

/**
 * Ends a call. On the deadline the highest bid that meets the reserve and can be completed wins, and of equal bids
 * the earliest.
 * @param bidders The clubs with an open offer for him.
 */
export function endCall(holder: Club, playerId: string, bidders: readonly Club[]): Posting[] {
  const { reserve, closesWeek } = required(heldBy(holder, playerId)?.auction, `auction of ${playerId}`);
  if (weeksPassed(holder) < closesWeek) return [post(holder, { type: "auctionCalled", playerId })];
  const deals = offersFor(holder, playerId)
    .filter(({ amount }) => amount >= reserve)
    .sort((a, b) => b.amount - a.amount)
    .map((offer) =>
      completeTransfer(
        holder,
        bidders.find(({ id }) => id === offer.buyer.id),
        offer,
      ),
    );
  const winner = deals.find(({ failure }) => !failure);
  if (winner) return winner.postings;
  const reason = deals[0]?.failure?.message ?? `No bid reached the reserve of £${formatAmount(reserve)}.`;
  // A listed player's offers stay open, since his club may still want one.
  const lapsed = playerOf(holder, playerId)
    ? []
    : closeOffersFor(holder, playerId, "The deal could not be completed.");
  return [...lapsed, post(holder, { type: "auctionFailed", playerId, reason })];
}
