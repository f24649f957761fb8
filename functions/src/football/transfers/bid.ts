import { codeFor, formatAmount, ok, type Refused, type Result } from "../../core/index.js";
import { weeksPassed } from "../clock/calendar.js";
import { nextWindowWeek, windowWeeksLeft } from "../clock/window.js";
import { playerOf, refOf, type Club } from "../club/club.js";
import { salaryExpectedAt } from "../club/contracts.js";
import { FOOTBALL_LIMITS } from "../limits.js";
import { refuse } from "../refusals.js";
import type { Offer } from "./offer.js";
import { bidsOf, offersTo } from "./openOffers.js";
import { whyCannotSign } from "./signing.js";

export interface Terms {
  readonly playerId: string;
  readonly amount: number;
  /** Left out, it is what the player expects. */
  readonly salary?: number;
}

const OFFER_ID_LENGTH = 12;

/**
 * The offer that a bid makes. A person's bids need each be affordable, but not all of them together: whichever is
 * accepted first gets the money.
 */
export function draftOffer(buyer: Club, seller: Club, terms: Terms): Result<Offer> {
  const { playerId, amount } = terms;
  const player = playerOf(seller, playerId);
  if (!player) return refuse("free-agent", "This player has no club, and can be signed without a bid.");
  if (buyer.id === seller.id) return refuse("own-player", `${player.name} is your own player.`);
  if (weeksPassed(seller) < player.resaleWeek) {
    return refuse("just-signed", `${player.name} was signed in this window, and cannot move again in it.`);
  }
  const salary = terms.salary ?? salaryExpectedAt(buyer, player);
  const obstacle =
    whyNoBid(buyer, terms) ??
    whyNoMoreOffers(buyer, seller, playerId) ??
    whyCannotSign(buyer, player, amount, salary);
  if (obstacle) return obstacle;
  return ok({
    // A club has one bid for a player at a time, and files a paper when that ends, so no id comes twice.
    id: codeFor(OFFER_ID_LENGTH, buyer.seed, "offer", buyer.id, playerId, buyer.papersFiled),
    playerId,
    playerName: player.name,
    buyer: refOf(buyer),
    seller: refOf(seller),
    amount,
    salary,
    lastWeek: weeksPassed(buyer) + Math.min(buyer.settings.offers.openWeeks, windowWeeksLeft(buyer)) - 1,
  });
}

function whyNoBid(buyer: Club, { amount }: Terms): Refused | undefined {
  if (windowWeeksLeft(buyer) === 0) {
    const next = nextWindowWeek(buyer);
    return refuse("window-closed", `The transfer window is closed${next ? ` until week ${next}` : ""}.`);
  }
  const { smallest } = buyer.settings.offers;
  if (amount >= smallest) return undefined;
  return refuse(
    "bid-too-low",
    `£${formatAmount(amount)} is below the smallest bid, £${formatAmount(smallest)}.`,
  );
}

function whyNoMoreOffers(buyer: Club, seller: Club, playerId: string): Refused | undefined {
  const { openBidsPerClub, openOffersPerPlayer } = FOOTBALL_LIMITS;
  const isForHim = (offer: Offer): boolean => offer.playerId === playerId;
  if (bidsOf(buyer).some(isForHim)) {
    return refuse("already-bid", "You have an open bid for this player. Withdraw it to make another.");
  }
  if (bidsOf(buyer).length >= openBidsPerClub) {
    return refuse("limit-reached", `A club can have ${openBidsPerClub} open bids at a time.`);
  }
  if (offersTo(seller).filter(isForHim).length >= openOffersPerPlayer) {
    return refuse("limit-reached", `A player can have ${openOffersPerPlayer} open offers at a time.`);
  }
  return undefined;
}
