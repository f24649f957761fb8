import { isNpc, playerOf, withoutPlayer, type Club } from "../club/club.js";
import type { Posting } from "../club/events.js";
import { isInDebt } from "../club/finances.js";
import { shownValue, type SquadPlayer } from "../club/squadPlayer.js";
import { whyNeeded } from "../club/squadRules.js";
import { teamRating } from "../players/rating.js";
import { completeTransfer } from "../transfers/completion.js";
import type { Offer } from "../transfers/offer.js";
import { closeOffer, offersTo } from "../transfers/openOffers.js";

/** The highest first, so that of rivals for one player the best is heard. People answer for themselves. */
export function nextToAnswer(seller: Club): Offer | undefined {
  return isNpc(seller) ? offersTo(seller).sort((a, b) => b.amount - a.amount)[0] : undefined;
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

function reasonToReject(seller: Club, player: SquadPlayer, amount: number): string | undefined {
  const isShort = !isInDebt(seller) && seller.players.length <= seller.settings.npc.keeps;
  if (isShort || whyNeeded(seller, player)) return `${seller.name} cannot spare him at any price.`;
  if (amount >= askingPrice(seller, player)) return undefined;
  return amount < shownValue(player, seller.settings)
    ? `${seller.name} think that he is worth more.`
    : `${seller.name} want more for a player who matters so much to their team.`;
}

/** An NPC club's answer. Whatever it is, the offer ends. */
export function answerOffer(seller: Club, buyer: Club | undefined, offer: Offer): Posting[] {
  const player = playerOf(seller, offer.playerId);
  const reason = player && reasonToReject(seller, player, offer.amount);
  return reason ? closeOffer(offer, "rejected", reason) : completeTransfer(seller, buyer, offer).postings;
}
