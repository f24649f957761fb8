import { formatAmount, randomFor, required, type Random } from "../../core/index.js";
import { activityLevel, weekOf, weeksPassed } from "../clock/calendar.js";
import { isNpc, playerOf, type Club } from "../club/club.js";
import { salaryExpectedAt } from "../club/contracts.js";
import type { Posting } from "../club/events.js";
import { drawShardKey } from "../club/shardKey.js";
import { shownValue, type SquadPlayer } from "../club/squadPlayer.js";
import { countAt, whyNoRoom } from "../club/squadRules.js";
import { gradeOf } from "../club/views/playerViews.js";
import type { Listing } from "../club/views/schemas.js";
import { ATTRIBUTES } from "../players/player.js";
import { styleFit } from "../players/playingStyle.js";
import { POSITIONS, type Position } from "../players/position.js";
import { teamRating } from "../players/rating.js";
import { scoutingCapacity, USUAL_SCOUTING_CAPACITY } from "../staff/staff.js";
import { draftOffer } from "../transfers/bid.js";
import { completeAtCounter } from "../transfers/completion.js";
import { roundOffer } from "../transfers/fee.js";
import type { Offer } from "../transfers/offer.js";
import { bidsOf, closeOffer, openOffer } from "../transfers/openOffers.js";
import { mostNpcsOffer } from "../transfers/resaleCap.js";
import { signFreeAgent } from "../transfers/signing.js";
import { canAfford, promiseOf, spareCash, standardOf, usualCash } from "./budget.js";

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

/** Where an NPC club looks next, or undefined when it has as many players, signed or bid for, as it wants. */
export function nextSearch(club: Club): Search | undefined {
  const { npc } = club.settings;
  const open = POSITIONS.filter((position) => !whyNoRoom(club, position));
  if (open.length === 0 || club.players.length + bidsOf(club).length >= npc.wants) return undefined;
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
  if (listing.holderId === club.id || listing.justSigned) return false;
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

/** An NPC club pays a counter-price up to a secret limit, of at most `bidSpread` above its bid, or walks away. */
export function answerCounter(buyer: Club, seller: Club, offer: Offer, counter: number): Posting[] {
  const stretch = randomFor(buyer.seed, "counter", offer.id).fraction() * buyer.settings.npc.bidSpread;
  const player = required(playerOf(seller, offer.playerId), `player ${offer.playerId}`);
  const limit = Math.min(offer.amount * (1 + stretch), mostNpcsOffer(seller, player));
  return counter <= limit && canAfford(buyer, counter - offer.amount, 0)
    ? completeAtCounter(seller, buyer, { ...offer, counter }).postings
    : closeOffer(offer, "withdrawn", `${buyer.name} will not pay £${formatAmount(counter)}.`);
}
