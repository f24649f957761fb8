import { required } from "../../core/index.js";
import type { Club } from "../club/club.js";
import { salaryExpectedAt } from "../club/contracts.js";
import type { Footballer } from "../club/squadPlayer.js";
import type { Listing } from "../club/views/schemas.js";
import { ATTRIBUTES } from "../players/player.js";
import { styleFit } from "../players/playingStyle.js";
import { teamRating } from "../players/rating.js";
import { canAfford } from "./budget.js";

type Prospect = Pick<Footballer, "overall" | "scoutedPotential">;

/** How good a player is to an NPC club, counting some of what the scouts expect of him. */
export function promiseOf(club: Club, { overall, scoutedPotential }: Prospect): number {
  return overall + (scoutedPotential - overall) * club.settings.npc.promiseWeight;
}

/** The least promise that is of use to a club. */
export function standardOf(club: Club): number {
  return teamRating(club.players) - club.settings.npc.usefulWithin;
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
