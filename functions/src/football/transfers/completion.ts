import { required, ok, type Refusal, type Refused, type Result } from "../../core/index.js";
import { playerOf, heldBy, type Club } from "../club/club.js";
import { post, type Posting } from "../club/events.js";
import type { Offer } from "../club/offer.js";
import { closeOffer, closeOffersFor } from "../club/openOffers.js";
import type { Footballer } from "../club/squadPlayer.js";
import { whyNeeded, noSuchPlayer } from "../club/squadRules.js";
import { refuse } from "../refusals.js";
import { whyOutOfRange, feeRange, worthTo, giftRoom } from "./gifts.js";
import { whyCannotSign, signing } from "./signing.js";

/** What came of accepting an offer. If it failed for good, the postings end it. If it may yet succeed, there are none. */
export interface Completion {
  readonly postings: Posting[];
  readonly failure?: Refusal;
}

/**
 * Checks cash, both squads and the fee again, and moves fee and player together. The salary of the bid holds.
 * @param buyer Undefined when its state cannot be read.
 */
export function completeTransfer(holder: Club, buyer: Club | undefined, offer: Offer): Completion {
  const parties = partiesTo(holder, buyer, offer);
  if (!parties.ok)
    return { postings: closeOffer(offer, "failed", parties.refusal.message), failure: parties.refusal };
  const { player, to } = parties.value;
  const { amount: fee, salary } = offer;
  const obstacle =
    whyCannotSign(to, fee, player.position) ??
    (offer.released ? undefined : whyNeeded(holder, player)) ??
    whyOutOfRange(fee, feeRange(to, holder, player));
  if (obstacle) return { postings: [], failure: obstacle.refusal };
  return {
    postings: [
      ...closeOffer(offer, "completed", `${player.name} has joined ${to.name}.`),
      ...signing(to, player, { holder, fee, salary }),
      ...closeOffersFor(holder, player.id, `${player.name} has joined another club.`, offer),
    ],
  };
}

/** The buyer pays the seller's counter-price. */
export function completeAtCounter(seller: Club, buyer: Club, offer: Offer): Completion {
  const completion = completeTransfer(seller, buyer, {
    ...offer,
    amount: required(offer.counter, "counter-price"),
  });
  if (completion.failure) return completion;
  const raised = [buyer, seller].map((club) => post(club, { type: "counterAccepted", offerId: offer.id }));
  return { postings: [...raised, ...completion.postings] };
}

/** Between NPC clubs, nobody comes back to an offer that is left open. */
export function nowOrNever(offer: Offer, { postings, failure }: Completion): Posting[] {
  return failure && postings.length === 0 ? closeOffer(offer, "failed", failure.message) : postings;
}

/** What stands in the way of an open offer on this club's side. The other's cash is not for it to know. */
export function obstacleAt(club: Club, offer: Offer): Refused | undefined {
  if (offer.buyer.id === club.id) return whyCannotSign(club, offer.counter ?? offer.amount, offer.position);
  const player = playerOf(club, offer.playerId);
  if (!player) return noSuchPlayer(club, offer.playerId);
  const highest = offer.highestFee === undefined ? null : worthTo(club, player) + giftRoom(club);
  return whyNeeded(club, player) ?? whyOutOfRange(offer.amount, { lowest: 0, highest });
}

function partiesTo(
  holder: Club,
  buyer: Club | undefined,
  offer: Offer,
): Result<{ player: Footballer; to: Club }> {
  if (!buyer)
    return refuse("club-unavailable", `${offer.buyer.name} cannot do business at the moment.`, {
      club: offer.buyer.name,
    });
  if (!buyer.offers.some(({ id }) => id === offer.id)) {
    return refuse("no-such-offer", `${buyer.name} no longer stand by their bid.`, { offerId: offer.id });
  }
  const player = (offer.released ? heldBy : playerOf)(holder, offer.playerId);
  if (player) return ok({ player, to: buyer });
  return refuse("no-such-player", `${offer.playerName} is no longer at ${holder.name}.`, {
    club: holder.name,
    player: offer.playerName,
  });
}
