import { isNpc, playerOf, withoutPlayer, type Club } from "../club/club.js";
import type { Posting } from "../club/events.js";
import { isInDebt } from "../club/finances.js";
import { shownValue, type SquadPlayer } from "../club/squadPlayer.js";
import { whyNeeded } from "../club/squadRules.js";
import { teamRating } from "../players/rating.js";
import { completeTransfer } from "../transfers/completion.js";
import type { Offer } from "../transfers/offer.js";
import { closeOffer, counterOffer, offersTo } from "../transfers/openOffers.js";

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

const NEAR_MISS_IN_A_LEAGUE = 0.25;

/** An NPC club's answer. The offer ends, unless it is a person's near miss: that gets a counter-price. */
export function answerOffer(seller: Club, buyer: Club | undefined, offer: Offer): Posting[] {
  const player = playerOf(seller, offer.playerId);
  if (!player) return completeTransfer(seller, buyer, offer).postings;
  const { npc, offers, league } = seller.settings;
  const isShort = !isInDebt(seller) && seller.players.length <= npc.keeps;
  if (isShort || whyNeeded(seller, player)) {
    return closeOffer(offer, "rejected", `${seller.name} cannot spare him at any price.`);
  }
  const price = askingPrice(seller, player);
  if (offer.amount >= price) return completeTransfer(seller, buyer, offer).postings;
  const { nearMiss = league ? NEAR_MISS_IN_A_LEAGUE : 0 } = npc;
  if (buyer && !isNpc(buyer) && offer.amount >= price * (1 - nearMiss)) {
    return counterOffer(offer, Math.ceil(price / offers.smallStep) * offers.smallStep);
  }
  const reason =
    offer.amount < shownValue(player, seller.settings)
      ? `${seller.name} think that he is worth more.`
      : `${seller.name} want more for a player who matters so much to their team.`;
  return closeOffer(offer, "rejected", reason);
}
