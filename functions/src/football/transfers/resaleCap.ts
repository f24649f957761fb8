import { weeksPassed } from "../clock/calendar.js";
import { isNpc, playerOf, type Club } from "../club/club.js";
import type { Footballer, SquadPlayer } from "../club/squadPlayer.js";
import { contractLength } from "../players/contractLength.js";

export interface Purchase {
  /** His club, or a free agent's last one. */
  readonly holder: Club;
  readonly fee: number;
  readonly salary: number;
}

/**
 * NPC prices follow a formula, so a patient person could buy low and wait for a high bid, a rounding up or a
 * youngster's certain growth. To rule that out, NPC clubs remember what a person paid for a player (nothing, for a
 * free agent) and offer no more for as long as that contract was to run. A lower cap follows the player from one
 * person's club to another's, so that two accounts cannot wash it off.
 */
export function resaleCapAfter(
  buyer: Club,
  player: Footballer,
  { holder, fee }: Purchase,
): SquadPlayer["resaleCap"] {
  if (isNpc(buyer)) return null;
  const { npc, calendar, players } = buyer.settings;
  const seasons = Math.max(npc.resaleSeasons, contractLength(player, players));
  return {
    fee: Math.min(fee, mostNpcsOffer(holder, playerOf(holder, player.id) ?? player)),
    untilWeek: weeksPassed(buyer) + seasons * calendar.weeksPerSeason,
  };
}

export function mostNpcsOffer(seller: Club, player: SquadPlayer | Footballer): number {
  const cap = "resaleCap" in player ? player.resaleCap : null;
  return cap && weeksPassed(seller) < cap.untilWeek ? cap.fee : Infinity;
}
