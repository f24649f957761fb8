import { sumOf } from "../../core/index.js";
import type { Club } from "../club/club.js";
import { newContract } from "../club/contracts.js";
import { book, wageBill, weeklyIncome } from "../club/finances.js";
import type { Footballer, SquadPlayer } from "../club/squadPlayer.js";
import { teamRating } from "../players/rating.js";
import { bidsOf, poundsBid } from "../club/openOffers.js";

/** Cash that no open bid has a claim on. */
export const spareCash = (club: Club): number => club.cash - poundsBid(club);

/** The cash that a club likes to keep for transfers. */
export const usualCash = (club: Club): number => weeklyIncome(club) * club.settings.npc.usualCashWeeks;

/**
 * The weekly wages that a club allows itself: more than its income while it has cash to spare, and less until its
 * cash is back to the usual. Without that reserve, wages would eat every club's cash and the market would dry up.
 */
export function wageBudget(club: Club, cash: number): number {
  return weeklyIncome(club) + (cash - usualCash(club)) / club.settings.npc.savingsWeeks;
}

/** Whether an NPC club could pay this fee and salary if every bid that it has open were accepted too. */
export function canAfford(club: Club, fee: number, salary: number): boolean {
  const cashLeft = spareCash(club) - fee;
  const wages = wageBill(club.players) + sumOf(bidsOf(club), (offer) => offer.salary) + salary;
  return cashLeft >= 0 && wages <= wageBudget(club, cashLeft);
}

/** The richest clubs find too few players good enough to spend on, and would otherwise hoard without end. */
export function withDividendPaid(club: Club): Club {
  const excess = club.cash - weeklyIncome(club) * club.settings.npc.mostCashWeeks;
  return excess > 0 ? book(club, { kind: "dividend", about: "Paid to the owners", amount: -excess }) : club;
}

type Prospect = Pick<Footballer, "overall" | "scoutedPotential">;

/** How good a player is to an NPC club, counting some of what the scouts expect of him. */
export function promiseOf(club: Club, { overall, scoutedPotential }: Prospect): number {
  return overall + (scoutedPotential - overall) * club.settings.npc.promiseWeight;
}

/** The least promise that is of use to a club. */
export function standardOf(club: Club): number {
  return teamRating(club.players) - club.settings.npc.usefulWithin;
}

/**
 * Of the players whose contracts have ended, those whom an NPC club or a caretaker keeps, on their new contracts: the most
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
