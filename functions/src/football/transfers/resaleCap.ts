import { weeksPassed } from "../clock/calendar.js";
import { isNpc, playerOf, type Club } from "../club/club.js";
import type { Footballer, SquadPlayer } from "../club/squadPlayer.js";
import { contractLength } from "../players/contractLength.js";

export interface Purchase {
  /** Left out for a free agent. */
  readonly seller?: Club;
  readonly fee: number;
  readonly salary: number;
}

/**
 * NPC prices follow a formula, so a patient person could buy low and wait for a high bid, a rounding up or a
 * youngster's certain growth. To rule that out, NPC clubs remember what a person paid one of them (nothing, for a
 * free agent) and offer no more for as long as that contract was to run. The cap follows the player from one
 * person's club to another's, so that two accounts cannot wash it off.
 */
export function resaleCapAfter(
  buyer: Club,
  player: Footballer,
  { seller, fee }: Purchase,
): SquadPlayer["resaleCap"] {
  if (isNpc(buyer)) return null;
  if (seller && !isNpc(seller)) return playerOf(seller, player.id)?.resaleCap ?? null;
  const { npc, calendar, players } = buyer.settings;
  const seasons = Math.max(npc.resaleSeasons, contractLength(player, players));
  return { fee, untilWeek: weeksPassed(buyer) + seasons * calendar.weeksPerSeason };
}

export function mostNpcsOffer(seller: Club, { resaleCap }: SquadPlayer): number {
  return resaleCap && weeksPassed(seller) < resaleCap.untilWeek ? resaleCap.fee : Infinity;
}
