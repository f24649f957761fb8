import { playerOf, type Club } from "../club/club.js";
import { salaryExpectedAt } from "../club/contracts.js";
import type { Posting } from "../club/events.js";
import { shownValue, type SquadPlayer } from "../club/squadPlayer.js";
import { draftOffer } from "../transfers/bid.js";
import { roundOffer } from "../transfers/fee.js";
import { signFreeAgent } from "../transfers/freeAgent.js";
import { openOffer } from "../transfers/openOffers.js";
import { canAfford } from "./budget.js";
import { mostNpcsOffer } from "./resaleCap.js";
import { randomOfSearch } from "./search.js";

/** An NPC club goes after its target. It has no postings when the player has moved, or proves too dear. */
export function approach(buyer: Club, holder: Club, playerId: string): Posting[] {
  const player = playerOf(holder, playerId);
  if (!player) {
    const signed = signFreeAgent(buyer, holder, playerId);
    return signed.ok ? signed.value : [];
  }
  const { bidShare, bidSpread } = buyer.settings.npc;
  const spread = (randomOfSearch(buyer, "amount").fraction() * 2 - 1) * bidSpread;
  return bidAbout(buyer, holder, player, shownValue(player, buyer.settings) * bidShare * (1 + spread));
}

/** Bids the rounded amount, if that is still affordable: rounding can add a quarter. */
export function bidAbout(buyer: Club, seller: Club, player: SquadPlayer, wish: number): Posting[] {
  const { offers } = buyer.settings;
  const amount = Math.max(offers.smallest, roundOffer(wish, offers));
  if (amount > mostNpcsOffer(seller, player) || !canAfford(buyer, amount, salaryExpectedAt(buyer, player)))
    return [];
  const offer = draftOffer(buyer, seller, { playerId: player.id, amount });
  return offer.ok ? openOffer(offer.value) : [];
}
