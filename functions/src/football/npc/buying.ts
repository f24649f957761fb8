import { formatAmount, randomFor, required, type Random } from "../../core/index.js";
import { activityLevel, weekOf, weeksPassed } from "../clock/calendar.js";
import { isNpc, playerOf, type Club } from "../club/club.js";
import { salaryExpectedAt } from "../club/contracts.js";
import { post, type Posting } from "../club/events.js";
import { drawShardKey } from "../club/shardKey.js";
import { shownValue, type Footballer } from "../club/squadPlayer.js";
import { countAt, whyNoRoom } from "../club/squadRules.js";
import { gradeOf } from "../views/playerViews.js";
import type { Listing } from "../views/schemas.js";
import { ATTRIBUTES } from "../players/player.js";
import { styleFit } from "../players/playingStyle.js";
import { POSITIONS, type Position } from "../players/position.js";
import { teamRating } from "../players/rating.js";
import { scoutingCapacity } from "../staff/staff.js";
import { draftOffer } from "../transfers/bid.js";
import { completeAtCounter, nowOrNever } from "../transfers/completion.js";
import { roundOffer } from "../club/fee.js";
import type { Offer } from "../club/offer.js";
import { bidsOf, closeOffer, openOffer } from "../club/openOffers.js";
import { mostNpcsOffer } from "../transfers/resaleCap.js";
import { signFreeAgent } from "../transfers/signing.js";
import { canAfford, promiseOf, spareCash, standardOf, usualCash } from "./budget.js";
import { USUAL_SCOUTING_CAPACITY } from "../players/usualStaff.js";
import type { Settings } from "../settings/settings.js";

/** 0 for nothing, 1 for the usual amount, and towards 2 for plenty. */
const comparedWith = (usual: number, amount: number): number => (2 * amount) / (amount + usual);

/** The chance of each search that an NPC club might make this week. Each can end in one bid. */
export function bidChance(club: Club): number {
  const { npc, calendar } = club.settings;
  const activity = activityLevel(weekOf(club), calendar);
  if (activity === 0 || spareCash(club) <= 0) return 0;
  const cash = comparedWith(usualCash(club), spareCash(club));
  const scouting = comparedWith(USUAL_SCOUTING_CAPACITY, scoutingCapacity(club.scouts));
  const signings = npc.perSigning ** club.signingsThisSeason;
  return Math.min(1, npc.searchChance * activity * cash * scouting * signings);
}

export function searchesThisWeek(club: Club): number {
  const chance = isNpc(club) ? bidChance(club) : 0;
  if (chance === 0) return 0;
  const random = randomFor(club.seed, "appetite", club.id, weeksPassed(club));
  const draws = Array.from({ length: club.settings.npc.searchesPerWeek }, () => random.chance(chance));
  return draws.filter(Boolean).length;
}

/** Up to `size` players of one position and grade, in order of spot from `fromKey`, going round if need be. */
export interface Search {
  readonly position: Position;
  readonly grade: number;
  readonly fromKey: number;
  readonly size: number;
}

/** The draws of the search that a club is on. */
export function randomOfSearch(club: Club, purpose: string): Random {
  return randomFor(club.seed, purpose, club.id, weeksPassed(club), club.searchesLeft);
}

/** How far a position's best player must be below the team rating to double the need. */
const WEAK_SPOT = 5;

/** Each player short of the ideal doubles the need, and a weak best player adds to it. */
export function needFor(club: Club, position: Position): number {
  const missing = club.settings.squad.ideal[position] - countAt(club, position);
  const overalls = club.players
    .filter((player) => player.position === position)
    .map(({ overall }) => overall);
  const weakness = overalls.length === 0 ? WEAK_SPOT : teamRating(club.players) - Math.max(...overalls);
  return 2 ** missing * (1 + Math.max(0, weakness) / WEAK_SPOT);
}

export const hasEnough = (club: Club): boolean =>
  club.players.length + bidsOf(club).length >= club.settings.npc.wants;

/** Where an NPC club looks next, or undefined when it has as many players, signed or bid for, as it wants. */
export function nextSearch(club: Club): Search | undefined {
  const { npc } = club.settings;
  const open = POSITIONS.filter((position) => !whyNoRoom(club, position));
  if (open.length === 0 || hasEnough(club)) return undefined;
  const random = randomOfSearch(club, "search");
  return {
    position: random.weighted(open, (position) => needFor(club, position)),
    grade: gradeOf(random.normal(teamRating(club.players) - npc.aimBelowRating, npc.aimSpread)),
    fromKey: drawShardKey(random),
    size: npc.searchSize,
  };
}

/** In points of overall. */
function appealOf(club: Club, listing: Listing): number {
  const { styleWeight, ageWeight, forSaleAppeal } = club.settings.npc;
  const { style, preferredAge } = required(club.manager, `manager of ${club.id}`);
  const attributes = ATTRIBUTES.map((name) => listing.attributes[name]);
  return (
    promiseOf(club, listing) +
    styleWeight * styleFit({ ...listing, attributes }, style) -
    ageWeight * Math.abs(listing.age - preferredAge) +
    (listing.listed || listing.freeAgent ? forSaleAppeal : 0)
  );
}

function isWithinReach(club: Club, listing: Listing): boolean {
  if (listing.holderId === club.id || listing.justSigned || listing.auction) return false;
  if (club.offers.some(({ playerId }) => playerId === listing.id)) return false;
  return canAfford(club, listing.freeAgent ? 0 : listing.value, salaryExpectedAt(club, listing));
}

/** The most appealing player that a search found. An NPC knows no more of him than any app can read. */
export function pickTarget(club: Club, found: readonly Listing[]): Listing | undefined {
  const standard = standardOf(club);
  return found
    .filter((listing) => promiseOf(club, listing) >= standard)
    .map((listing) => ({ listing, appeal: appealOf(club, listing) }))
    .sort((a, b) => b.appeal - a.appeal)
    .find(({ listing }) => isWithinReach(club, listing))?.listing;
}

/** Ends one search, with a bid if it has found a target. @param holder The target's club, if that can be read. */
export function endSearch(buyer: Club, target: Listing | undefined, holder: Club | undefined): Posting[] {
  return [...(target && holder ? approach(buyer, holder, target.id) : []), post(buyer, { type: "searched" })];
}

/** An NPC club goes after its target. It has no postings when the player has moved, or proves too dear. */
export function approach(buyer: Club, holder: Club, playerId: string): Posting[] {
  const player = playerOf(holder, playerId);
  if (!player) {
    const signed = signFreeAgent(buyer, holder, playerId);
    return signed.ok ? signed.value : [];
  }
  return bidFor(buyer, holder, player, npcBid(randomOfSearch(buyer, "amount"), player, buyer.settings));
}

/** What an NPC club would offer for a player, through `roundOfferAmount`. */
export function npcBid(random: Random, player: Footballer, settings: Settings): number {
  const { npc, offers } = settings;
  const spread = (random.fraction() * 2 - 1) * npc.bidSpread;
  return Math.max(
    offers.smallest,
    roundOffer(shownValue(player, settings) * npc.bidShare * (1 + spread), offers),
  );
}

/** Bids the amount, if the club can afford it and may offer so much. */
export function bidFor(buyer: Club, holder: Club, player: Footballer, amount: number): Posting[] {
  if (!canAfford(buyer, amount, salaryExpectedAt(buyer, player))) return [];
  const offer = draftOffer(buyer, holder, { playerId: player.id, amount });
  return offer.ok ? openOffer(offer.value) : [];
}

/** An NPC club pays a counter-price up to a secret limit, of at most `bidSpread` above its bid, or walks away. */
export function answerCounter(buyer: Club, seller: Club, offer: Offer, counter: number): Posting[] {
  const stretch = randomFor(buyer.seed, "counter", offer.id).fraction() * buyer.settings.npc.bidSpread;
  const player = required(playerOf(seller, offer.playerId), `player ${offer.playerId}`);
  const limit = Math.min(offer.amount * (1 + stretch), mostNpcsOffer(seller, player));
  return counter <= limit && canAfford(buyer, counter - offer.amount, 0)
    ? nowOrNever(offer, completeAtCounter(seller, buyer, { ...offer, counter }))
    : closeOffer(offer, "withdrawn", `${buyer.name} will not pay £${formatAmount(counter)}.`);
}
