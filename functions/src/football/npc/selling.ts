import { isNpc, playerOf, withoutPlayer, type Club } from "../club/club.js";
import type { Posting } from "../club/events.js";
import { isInDebt } from "../club/finances.js";
import { shownValue, type SquadPlayer } from "../club/squadPlayer.js";
import { whyNeeded } from "../club/squadRules.js";
import { teamRating } from "../players/rating.js";
import { completeTransfer, nowOrNever } from "../transfers/completion.js";
import type { Offer } from "../club/offer.js";
import { closeOffer, counterOffer, offersTo } from "../club/openOffers.js";

/** The highest first, so that of rivals for one player the best is heard. People answer for themselves. */
export function nextToAnswer(seller: Club): Offer | undefined {
  if (!isNpc(seller)) return undefined;
  const unanswered = offersTo(seller).filter(({ counter }) => counter === undefined);
  return unanswered.sort((a, b) => b.amount - a.amount)[0];
}

/** The points of team rating that would leave with him. */
export function importanceOf(club: Club, player: SquadPlayer): number {
  return teamRating(club.players) - teamRating(withoutPlayer(club, player.id).players);
}

export function askingPrice(seller: Club, player: SquadPlayer): number {
  const { askingShare, askingPerImportance, debtDiscount } = seller.settings.npc;
  const price =
    shownValue(player, seller.settings) * (askingShare + askingPerImportance * importanceOf(seller, player));
  return Math.round(isInDebt(seller) ? price * (1 - debtDiscount) : price);
}

/** An NPC club's answer. The offer ends, unless a person has nearly enough in the bid, or has yet to find the cash or the room. */
export function answerOffer(seller: Club, buyer: Club | undefined, offer: Offer): Posting[] {
  const player = playerOf(seller, offer.playerId);
  if (!player) return completeTransfer(seller, buyer, offer).postings;
  const { npc, offers } = seller.settings;
  if (whyNeeded(seller, player))
    return closeOffer(offer, "rejected", `${seller.name} cannot spare him at any price.`);
  const price = askingPrice(seller, player);
  if (offer.amount >= price) {
    const deal = completeTransfer(seller, buyer, offer);
    const canWait = deal.postings.length === 0 && buyer && !isNpc(buyer);
    return canWait ? counterOffer(offer, offer.amount) : nowOrNever(offer, deal);
  }
  if (buyer && !isNpc(buyer) && offer.amount >= price * (1 - npc.nearMiss)) {
    return counterOffer(offer, Math.ceil(price / offers.smallStep) * offers.smallStep);
  }
  const reason =
    offer.amount < shownValue(player, seller.settings)
      ? `${seller.name} think that he is worth more.`
      : `${seller.name} want more for a player who matters so much to their team.`;
  return closeOffer(offer, "rejected", reason);
}
