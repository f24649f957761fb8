import { ok, required, type Refusal, type Result } from "../../core/index.js";
import { playerOf, refOf, type Club } from "../club/club.js";
import { post, type Posting } from "../club/events.js";
import type { SquadPlayer } from "../club/squadPlayer.js";
import { whyNeeded } from "../club/squadRules.js";
import { refuse } from "../refusals.js";
import type { Offer } from "./offer.js";
import { closeOffer, closeOffersFor } from "./openOffers.js";
import { signing, whyCannotSign } from "./signing.js";

/** What came of accepting an offer. A failure has postings too: the offer ends, and both clubs hear why. */
export interface Completion {
  readonly postings: Posting[];
  readonly failure?: Refusal;
}

/**
 * Checks cash and both squads again, and moves fee and player together. The salary was agreed at the bid, and holds.
 * @param buyer Undefined when its state cannot be read.
 */
export function completeTransfer(seller: Club, buyer: Club | undefined, offer: Offer): Completion {
  const deal = checkDeal(seller, buyer, offer);
  if (!deal.ok) return { postings: closeOffer(offer, "failed", deal.refusal.message), failure: deal.refusal };
  const { player, to } = deal.value;
  const outcome = `${player.name} has joined ${to.name}.`;
  return {
    postings: [
      ...closeOffer(offer, "completed", outcome),
      post(seller, { type: "sold", playerId: player.id, to: refOf(to), fee: offer.amount }),
      signing(to, player, { seller, fee: offer.amount, salary: offer.salary }),
      ...closeOffersFor(seller, player.id, outcome, offer),
    ],
  };
}

/** The buyer pays the seller's counter-price. */
export function completeAtCounter(seller: Club, buyer: Club, offer: Offer): Completion {
  const amount = required(offer.counter, "counter-price");
  const { postings, failure } = completeTransfer(seller, buyer, { ...offer, amount });
  const raised = [buyer, seller].map((club) => post(club, { type: "counterAccepted", offerId: offer.id }));
  return { postings: [...raised, ...postings], failure };
}

function checkDeal(
  seller: Club,
  buyer: Club | undefined,
  offer: Offer,
): Result<{ player: SquadPlayer; to: Club }> {
  if (!buyer)
    return refuse("club-unavailable", `${offer.buyer.name} cannot do business at the moment.`, {
      club: offer.buyer.name,
    });
  if (!buyer.offers.some(({ id }) => id === offer.id)) {
    return refuse("no-such-offer", `${buyer.name} no longer stand by their bid.`, { offerId: offer.id });
  }
  const player = playerOf(seller, offer.playerId);
  if (!player)
    return refuse("no-such-player", `${offer.playerName} is no longer at ${seller.name}.`, {
      club: seller.name,
      player: offer.playerName,
    });
  return (
    whyCannotSign(buyer, offer.amount, player.position) ??
    whyNeeded(seller, player) ??
    ok({ player, to: buyer })
  );
}
