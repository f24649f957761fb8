import { sumOf } from "../../core/index.js";
import type { Club } from "../club/club.js";
import { book, wageBill, weeklyIncome } from "../club/finances.js";
import { bidsOf, poundsBid } from "../transfers/openOffers.js";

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
