// How NPC clubs take part in an auction.

import { randomFor, required } from "../../core/index.js";
import { seasonNumber, weeksPassed } from "../clock/calendar.js";
import { heldBy, type Club } from "../club/club.js";
import type { Posting } from "../club/events.js";
import { roundOfferDown } from "../club/fee.js";
import { offersFor } from "../club/openOffers.js";
import type { Footballer } from "../club/squadPlayer.js";
import { mostNpcsOffer } from "../transfers/resaleCap.js";
import { promiseOf, standardOf } from "./budget.js";
import { npcBid, hasEnough, bidFor } from "./buying.js";

export const SUITORS_ASKED = 16;

/** The clubs to ask are the strongest, and so the richest, whose team rating is at most this. */
export const highestSuitor = (holder: Club, player: Footballer): number =>
  promiseOf(holder, player) + holder.settings.npc.usefulWithin;

/**
 * The first suitor that can use and afford him bids. All put the same price on him for a whole season, or a chairman
 * would only have to ask often enough to get the highest that the draw allows.
 */
export function inviteBid(holder: Club, playerId: string, suitors: readonly Club[]): Posting[] {
  const player = required(heldBy(holder, playerId), `player ${playerId}`);
  const { settings } = holder;
  const price = npcBid(randomFor(holder.seed, "auction", playerId, seasonNumber(holder)), player, settings);
  const cap = mostNpcsOffer(holder, player);
  const amount = price > cap ? roundOfferDown(cap, settings.offers) : price;
  if (offersFor(holder, playerId).some((offer) => offer.amount >= amount)) return [];
  const willing = suitors.filter((club) => !hasEnough(club) && promiseOf(club, player) >= standardOf(club));
  const bids = randomFor(holder.seed, "suitors", playerId, weeksPassed(holder))
    .shuffle(willing)
    .map((club) => bidFor(club, holder, player, amount));
  return bids.find((postings) => postings.length > 0) ?? [];
}
