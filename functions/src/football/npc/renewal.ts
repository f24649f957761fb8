import type { Club } from "../club/club.js";
import { newContract } from "../club/contracts.js";
import { wageBill } from "../club/finances.js";
import type { SquadPlayer } from "../club/squadPlayer.js";
import { wageBudget } from "./budget.js";
import { promiseOf, standardOf } from "./target.js";

/**
 * Of the players whose contracts have ended, those whom an NPC club keeps, on their new contracts: the most
 * promising first, while there is money and room.
 */
export function npcRenewals(club: Club, ended: readonly SquadPlayer[]): SquadPlayer[] {
  const staying = club.players.filter((player) => !ended.includes(player));
  const room = club.settings.npc.renewsUpTo - staying.length;
  let money = wageBudget(club, club.cash) - wageBill(staying);
  const kept: SquadPlayer[] = [];
  for (const player of ended.toSorted((a, b) => promiseOf(club, b) - promiseOf(club, a))) {
    const contract = newContract(club, player);
    if (kept.length >= room || contract.salary > money || promiseOf(club, player) < standardOf(club))
      continue;
    kept.push({ ...player, contract });
    money -= contract.salary;
  }
  return kept;
}
